// What the worker uses to run JavaScript. LeetCode supplies lodash, and few solutions load it.
export {parse} from 'acorn';
export {full as walk} from 'acorn-walk';
export {default as inspect} from 'object-inspect';
export const lodash = () => require('lodash');
