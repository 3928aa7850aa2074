// A student's code in the browser's storage: one draft for each problem and language.

const DRAFT_FORMAT = 1;

/** @typedef {{problem: string, language: string}} Slot */

/** @param {Slot} slot */
const draftKey = ({problem, language}) => `wordladder draft ${DRAFT_FORMAT} ${problem} ${language}`;

const LATEST_SLOT_KEY = `wordladder latest ${DRAFT_FORMAT}`;

/** A browser may refuse its storage. Then the drafts last only as long as the page. */
class Drafts {
    constructor() {
        /** @type {Map<string, string>} */
        this.unsaved = new Map();
    }

    /** @param {string} key @returns {string | null} */
    read(key) {
        try {
            return this.unsaved.get(key) ?? localStorage.getItem(key);
        } catch (error) {
            return null;
        }
    }

    /**
     * @param {string} key @param {string} text @returns {boolean} whether it will survive a reload
     */
    write(key, text) {
        try {
            localStorage.setItem(key, text);
            this.unsaved.delete(key);
            return true;
        } catch (error) {
            this.unsaved.set(key, text);
            return false;
        }
    }
}
