// General sentiment lists miss most of what customers say of a service, such as "prompt" or "stale".
// These lists take precedence over AFINN. Regular endings (-s, -ed, -ly, ...) need no entry.

const STRONG_PRAISE = `
addictive amazing astounding awesome beautiful best bliss brilliant delectable delicious delightful
divine dream excellent exceptional exemplary exquisite extraordinary fabulous fantastic faultless
fave favorite favourite flawless gem gorgeous great heaven heavenly ideal immaculate impeccable
incredible love lovely magnificent marvellous marvelous memorable outstanding perfect perfection
phenomenal pristine remarkable scrumptious seamless sensational spectacular splendid spotless
stellar stunning sublime superb superior terrific unbeatable unforgettable unmatched
winner wonderful wow yum yummy`;

const PRAISE = `
abundant accessible accommodating accomodating accurate affordable airy ample appealing appreciate
approachable attentive attractive authentic bargain bright calm capable caring central charm charming
cheerful chic classy clean clear comfortable comfy competent competitive complimentary consistent
convenient cool cordial cosy courteous cozy creative crisp crispy cute decent dependable diligent
durable eager easy economical effective efficient effortless elegant enjoy enjoyable expert fair fast
flavorful flavourful flexible fresh friendly fun generous good gracious handy happy hearty helpful
honest hospitable impress impressive inexpensive informative informed innovative intimate intuitive
inventive inviting juicy knowledgable knowledgeable liked luxurious modern neat nice organised
organized peaceful personable pleasant pleased pleasure plentiful polite proactive professional prompt
punctual quaint quick quiet reasonable reccomend reccommend recomend recommend refreshing relax relaxed reliable resolved respectful
responsive romantic roomy safe satisfied satisfying skilled skillful sleek smooth solid spacious
speedy straightforward sturdy stylish succulent tasteful tasty tender thorough thoughtful tidy timely
transparent trustworthy unique unpretentious useful warm welcoming worth worthwhile`;

const MILD_PRAISE = `
better care cheap fine free help helped huge interesting plenty popular ready return special stocked
super treat value well work`;

const MILD_COMPLAINT = `
adequate alright average barely basic cold dark dry hard heavy high limited long loud meh ok okay old
ordinary plain salty small steep thin tight tiny unless wait weak`;

const COMPLAINT = `
aloof annoying arrogant attitude avoid awkward backordered bad beware bland blunt boring botched break
broke broken bug buggy bumpy burned burnt careless chaotic cheated chewy clogged clueless clunky
complain complaint complicated condescending confusing costly cracked cramped crash crowded curt
damaged damp dated deafening defective delay difficult dingy disapoint dissapoint dissappoint dirt dirty disappoint disappointment
dishonest disinterested dismissive disorganised disorganized disrespectful downhill drab dreary dull
dust dusty error excessive expensive fail faulty flavorless flimsy forever forget forgettable forgot
forgotten frustrating glitch greasy grimy grubby grumpy hassle hidden ignore impersonal impolite
impossible inaccurate inadequate inattentive incomplete inconsistent inconvenient incorrect indifferent
inefficient inexperienced inferior inflated inflexible issue joke lack lackluster lacklustre late lazy leak
lose lost lukewarm mediocre mess messy misleading missed missing mistake mold moldy mould mouldy mushy
musty neglect noise noisy obnoxious oily outage outdated overbooked overcharge overcooked overcrowded
overdone overdue overpriced overrated pretentious pricey pricy problem pushy refuse rubbery rundown
rushed shabby shoddy skimpy skip slow sloppy sluggish smell smelly snobby snooty snotty soggy sour stain
stale stingy stuck stuffy subpar surly tacky tasteless tedious tired tough trouble unanswered
unappetizing unavailable unclean unclear uncomfortable undercooked underwhelming uneven unfair
unfortunately unfriendly unhappy unhelpful unimpressed uninspired unorganized unpleasant unprepared
unreachable unreasonable unreliable unremarkable unresolved unresponsive unsafe unsatisfied untrained
unwelcoming unwilling watery worn worse wrong`;

const STRONG_COMPLAINT = `
abysmal appalling atrocious awful cockroach disaster disgrace disgusting dreadful exorbitant
extortionate filthy gross hate horrendous horrible horrid incompetent inedible insulting lousy nasty
nightmare outrageous pathetic poor ridiculous ripoff roach rotten rude scam sick suck terrible
unacceptable unbearable unprofessional unusable useless waste worst yuck`;

/** AFINN scores these, but in feedback they mostly state a fact. */
const NO_OPINION = `
accept agree allow anti block certain chance charge charged charges cut demand drop dropped extend fire
fairly fit gift grand hope hoping increase incredibly join luck remarkably seriously kind leave like matter natural no number pay please pretty
promise promised reach reached share shared stop stopped support sweet top true united want yes`;

/** Phrases whose sense is not the sum of their words. */
const PHRASES: Readonly<Record<string, number>> = {
  'to die for': 3,
  'out of this world': 3,
  'above and beyond': 3,
  'extra mile': 3,
  'second to none': 3,
  'top notch': 3,
  'first class': 3,
  'first rate': 3,
  'five stars': 3,
  'spot on': 3,
  'a steal': 2,
  'above average': 2,
  'on time': 2,
  'in stock': 2,
  'as promised': 2,
  'right away': 2,
  'called back': 2,
  'call back': 1,
  'go back': 2,
  'going back': 2,
  'be back': 2,
  'come back': 1,
  'coming back': 2,
  'a must': 2,
  'must try': 2,
  'thumbs up': 2,
  'i like': 2,
  'we like': 2,
  'really like': 2,
  'very kind': 2,
  'so kind': 2,
  'go again': 2,
  'stay again': 2,
  'use again': 2,
  'cannot go wrong': 3,
  'could not believe': 0,
  'cannot believe': 0,
  'good luck': -1,
  'no extra charge': 2,
  'nothing special': -2,
  'cannot wait': 2,
  'cannot beat': 3,
  'cannot be beat': 3,
  'cannot be beaten': 3,
  'cannot fault': 3,
  'cannot get enough': 3,
  'cannot say enough': 3,
  'as well': 0,
  'high quality': 2,
  'long time': -0.5,
  'happy hour': 0,
  'not only': 0,
  'not to mention': 0,
  'no doubt': 0,
  'without a doubt': 0,
  'no matter': 0,
  'nothing but': 0,
  'nothing short of': 0,
  'at best': -2,
  'so so': -2,
  'below average': -2,
  'run down': -2,
  'let down': -2,
  'over priced': -2,
  'out of stock': -2,
  'out of order': -2,
  'on hold': -2,
  'had better': -2,
  'better off': -2,
  'to be desired': -2,
  'not enough': -2,
  'not like': -2,
  'not bother': -2,
  'stay away': -3,
  'never again': -3,
  'rip off': -3,
  'ripped off': -3,
  'save your money': -3,
};

export const wordList = (text: string): string[] => text.trim().split(/\s+/);

const scored = (words: string, valence: number): [string, number][] =>
  wordList(words).map((word) => [word, valence]);

/** From -3 to 3, for words and for phrases of up to four. */
export const OPINION_WORDS: ReadonlyMap<string, number> = new Map([
  ...scored(STRONG_PRAISE, 3),
  ...scored(PRAISE, 2),
  ...scored(MILD_PRAISE, 1),
  ...scored(NO_OPINION, 0),
  ...scored(MILD_COMPLAINT, -1),
  ...scored(COMPLAINT, -2),
  ...scored(STRONG_COMPLAINT, -3),
  ...Object.entries(PHRASES),
]);
