/** How simulated debtors put each intent, one wording between each pair of bars. */
const WORDINGS = {
  speaking:
    "Yes, speaking.|That's me.|Yes.|This is they.|Yeah, you've got me.|Speaking, go ahead.|Yes, it is.|That would be me.|You're talking to them.",
  who: "Who is this?|Who's calling?|What is this about?|Sorry, who are you?|Depends who's asking.|Where are you calling from?|Which company is this?|And you are?|Who wants to know?",
  wrongNumber:
    "You have the wrong number.|Nobody by that name here.|No, that's not me.|Never heard of them.|They moved out last year.|Wrong person, sorry.|No one called that lives here.|I think you misdialled.|This isn't their phone.",
  busy: "I'm driving right now.|I'm at work, can you ring later?|Now is not a good time.|I'm in a meeting.|Try me this evening.|I can't talk at the moment.|I'm busy just now.|I've got my hands full, try later.|Bad timing, I'm heading out.",
  year: "{year}.|It's {year}.|I was born in {year}.|Sure, {year}.|My year of birth is {year}.|That would be {year}.|Okay, {year}.|Born {year}.|The year is {year}.",
  why: "Why do you need that?|I don't give out personal details.|Tell me what it's about first.|Why should I tell you?|What do you want that for?|How do I know this is real?|That's private.|I'd rather not say until I know why.|Is that really necessary?",
  yes: "Yes.|Okay.|Sure, that works.|Yes please.|Fine, let's do that.|Alright, go ahead.|Yes, I can do that.|Sounds good.|Let's get it done.",
  no: "No.|No, that won't work.|I don't think so.|No thanks.|Not a chance.|That's not going to happen.|No, I won't.|Forget it.|Nope, not doing that.",
  later:
    "Not today, but soon.|I'm waiting for my wages.|I need a bit more time.|I can pay, just not right now.|Can it wait until I get paid?|Give me a few days.|I'll have the money shortly.|Not until my salary comes in.|Could I pay a little later?",
  date: 'On Friday.|Next Monday.|The first of the month.|By the 15th.|I get paid on Thursday, so then.|In two weeks from today.|Tomorrow morning.|This coming Wednesday.|On the 28th, for sure.',
  vague:
    "I'm not sure.|Sometime soon.|When I can.|Hard to say.|Maybe in a while.|I'll have to see.|I don't know yet.|Eventually.|Whenever things pick up.",
  tooMuch:
    "I can't afford all that.|That's too much at once.|I don't have that kind of money.|Can I pay part of it?|That's more than I can manage.|Money is tight.|Could it be less?|That's way beyond my budget.|I could only do a small amount.",
  hardship:
    "I lost my job.|I've been in hospital.|I have no income at all.|I was laid off last month.|I'm too ill to work.|I can barely buy food.|My partner died and I'm not coping.|I got made redundant.|I'm off sick with no pay.",
  whatFor:
    'What is this bill for?|Where does that figure come from?|Which account is that?|Why is it so high?|What are these charges?|Can you explain the balance?|How much was it again?|Remind me what that relates to.|What exactly am I being billed for?',
  how: 'How would I pay?|Do you take cards?|Can I pay online?|Can I do a bank transfer?|What are the ways to pay?|Where do I send the money?|Is there a website for paying?|Would a debit card do?|What payment options are there?',
  whatIf:
    "What happens if I don't pay?|Will this affect my credit?|And if I ignore it?|What can you do about it?|Are there any consequences?|What if I just leave it?|Will I get in trouble?|Could this hurt my score?|Suppose I never settle it, then what?",
  paid: "I already paid that.|I paid it last week.|That was settled on Monday.|I sent the money yesterday.|The payment has gone out of my account.|I've paid, check again.|My bank shows it as paid.|I took care of that days ago.|That's been cleared already.",
  dispute:
    "I dispute this.|That is not my debt.|I don't owe anything.|I never opened that account.|I want proof of this debt.|This bill isn't mine.|I do not owe them a cent.|I'm disputing that amount.|That debt belongs to someone else.",
  stop: "Stop calling me.|Do not call again.|Take me off your list.|Leave me alone.|I want no more calls.|Quit phoning this number.|Don't contact me.|Please don't ring me anymore.|I never want to hear from you people again.",
};
export type Intent = keyof typeof WORDINGS;

/** The last wordings of each intent are in no transcript and no flow, so live callers bring surprises. */
const HELD_BACK = 2;

export const allWordings = (intent: Intent): string[] => WORDINGS[intent].split('|');
export const knownWordings = (intent: Intent): string[] => allWordings(intent).slice(0, -HELD_BACK);

export const FILLERS = ['', '', '', '', 'Um, ', 'Look, ', 'Well, ', 'Honestly, '];
/** What a recogniser may hear in place of a word. */
export const VOCABULARY = [
  ...new Set(
    Object.values(WORDINGS)
      .join(' ')
      .toLowerCase()
      .match(/[a-z]+/g),
  ),
];
