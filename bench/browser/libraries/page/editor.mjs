// What page/editor.js uses of CodeMirror.
export {defaultKeymap, history, historyKeymap, indentWithTab} from '@codemirror/commands';
export {javascript} from '@codemirror/lang-javascript';
export {python} from '@codemirror/lang-python';
export {bracketMatching, indentOnInput, indentUnit, syntaxHighlighting} from '@codemirror/language';
export {EditorState, StateEffect, StateField} from '@codemirror/state';
export {Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers} from '@codemirror/view';
export {classHighlighter} from '@lezer/highlight';
