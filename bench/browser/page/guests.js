// A student's searches beside ours: the function that is being watched, or those of a recording.

class Guests {
    /** @param {Playground} playground @param {YourCode} yours */
    constructor(playground, yours) {
        this.playground = playground;
        this.yours = yours;
        /**
         * The code as it was when Watch was pressed.
         * @type {(Work & {part: string, file: string}) | null}
         */
        this.watched = null;
        /** @type {Recording | null} */
        this.recording = null;
        /**
         * Those in the player, whose panes come first.
         * @type {Guest[]}
         */
        this.shown = [];
    }

    get areWanted() {
        return Boolean(this.watched ?? this.recording);
    }

    /** @param {Guests['watched']} watched @param {Recording | null} recording */
    invite(watched, recording = null) {
        this.watched = watched;
        this.recording = recording;
    }

    /** @param {string} name @param {string} text */
    openRecording(name, text) {
        const read = readRecording(name, text, this.yours.lab.searches), {playground} = this;
        if ('refusal' in read)
            return playground.form.remark(
                [{field: 'words', text: read.refusal, values: read.values}], false);
        this.invite(null, read);
        playground.switchTo({
            ...PLAIN_SETUP,
            from: read.begin,
            to: read.target,
            list: 'own',
            words: read.words.join(),
            solvers: read.runs.map(run => run.part).join()
        });
    }

    /**
     * Runs or replays them on the input of one of the engine's replies, and adds to its remarks.
     * @param {Reply} reply @param {Setup} setup @returns {Promise<Guest[]>}
     */
    async gather(reply, setup) {
        const {trace, words = [], remarks} = reply, {watched, recording, yours} = this;
        /** @param {string} text */
        const refuse = text => (remarks.push({field: 'solvers', text, values: {}}), []);
        if (!trace)
            return [];
        const {begin, target} = trace, isPlain = !setup.add_drop && setup.cost === 'steps';
        if (recording) {
            if (isPlain && !setup.avoid && setup.list === 'own' &&
                setup.words === recording.words.join() && setup.from === recording.begin &&
                setup.to === recording.target)
                return this.replay(recording).catch(
                    () => refuse('The recording could not be replayed.'));
            this.invite(null);
            return refuse('The recording was made for other words or rules, so it is closed.');
        }
        if (!watched)
            return [];
        if (!isPlain)
            return refuse(
                'Your search is not shown. In the lab, every step changes one letter and costs 1.');
        if (begin === target || !words.includes(target) ||
            trace.searches[0].done.reason === 'the first word is banned')
            return refuse(
                'Your search is not shown. In the lab, the two words differ, and both are in the list.');
        const replay = await yours.runWatched(
            {...watched, input: {begin, target, words: [...new Set([...words, begin])]}});
        if (!replay && this.watched === watched && this.playground.reply === reply)
            this.invite(null);
        return replay ? [guestOf(`${watched.file}:${watched.part}`, replay)] : [];
    }

    /** @param {Recording} recording @returns {Promise<Guest[]>} */
    async replay({file, runs, ...input}) {
        const {sandbox, lab} = this.yours;
        /** @type {Replay[]} */
        const replays = await sandbox.run(
            {source: '', language: 'javascript', problem: lab.name, input, recorded: runs});
        return replays.flatMap(
            (replay, i) => replay.isMissing ? [] : [guestOf(`${file}:${runs[i].part}`, replay)]);
    }

    /**
     * Loads the player, at the first wrong step if there is one.
     * @param {Trace} trace @param {Guest[]} guests @param {Partial<View>} view
     * @returns {boolean} whether there is one
     */
    show(trace, guests, view) {
        const {player} = this.playground;
        this.shown = guests;
        const searches = [...guests.map(guest => guest.search), ...trace.searches];
        const distances = [...trace.distances, ...guests.flatMap(guest => guest.distances)];
        player.load({...trace, searches, distances}, view);
        guests.forEach(({astray}, i) => {
            const pane = player.panes[i];
            addButton(pane.part('.heading'), t('Close'), () => this.close()).className = 'close';
            if (!astray)
                return;
            const note = add(pane.element, 'p', 'astray');
            addButton(note, t('First wrong step'), () => player.pauseAt(astray.at));
            add(note, 'span', '', ` ${astray.text}`);
            pane.part('.said').after(note);
        });
        const astray = guests.find(guest => guest.astray)?.astray;
        if (guests.length)
            player.pauseAt(astray?.at ?? player.view.at);
        return Boolean(astray);
    }

    close() {
        this.invite(null);
        this.playground.rerun();
        one('#your-code').focus();
    }

    /** Marks the line that made the current call, unless the code has been edited since. */
    markLine() {
        const [guest] = this.shown, {line} = this.playground.player.panes[0] ?? {},
              {desk} = this.yours;
        if (!guest || !this.watched || desk?.editor.text !== this.watched.source)
            return desk?.editor.unmark('at-call');
        if (line.ended && guest.lastLine && hasFailed(guest.search.done))
            desk.editor.mark(guest.lastLine, 'at-call at-fault');
        else
            desk.editor.mark(guest.lines[line.count - 1], 'at-call');
    }
}
