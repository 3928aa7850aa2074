// What scripts/make-play.sh and the page put before the worker's scripts.
declare const LIBRARY_CODE: string; // in base 64
declare const ENGLISH: string;
declare const ENGLISH_SIZES: string; // two digits a word
