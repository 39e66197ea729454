export { postBinning, postTranspose } from './binning';
export { postGradients } from './gradients';
export { postScoring } from './scoring';
export { postSearch } from './split-search';
export { advance, dismiss, help } from './team';
export { finishSplit, finishTree, postRoot, postSplit } from './tree-growth';
