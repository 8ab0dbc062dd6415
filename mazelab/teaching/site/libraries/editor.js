// The parts of CodeMirror that the pages use. They are bundled as `Editor`.
export { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
export { python } from "@codemirror/lang-python";
export { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
export { EditorView, keymap, lineNumbers } from "@codemirror/view";
export { classHighlighter } from "@lezer/highlight";
