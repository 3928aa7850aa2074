# shellcheck shell=bash
# Bash completion for ladder. It asks the program, so it cannot fall out of date.
_ladder_names() {
    ladder list --json | sed -n "s/.*\"kind\":\"$1\",\"name\":\"\([^\"]*\)\".*/\1/p"
}

_ladder() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} choices='' earlier=''
    case $previous in
    -s | --solver) choices=$(_ladder_names solver) ;;
    -n | --neighbors) choices=$(_ladder_names neighbors) ;;
    generate | --family) choices=$(_ladder_names family) ;;
    --hints) choices='nothing line edit' ;;
    --layout) choices='canvas moodle blackboard gradescope github plain single' ;;
    --visibility) choices='visible hidden after_due_date after_published' ;;
    --encoding) choices='cp949 cp1252 cp437 cp850 latin1' ;;
    --lang) choices='en ko' ;;
    --cost) choices='steps alphabet rarity' ;;
    problem | --problem) choices=$(_ladder_names problem) ;;
    esac
    if ((COMP_CWORD == 1)); then
        choices=$(ladder --help | sed -n 's/^  \([a-z]*\) .*/\1/p')
    elif [[ $word == -* ]]; then
        choices=$(ladder "${COMP_WORDS[1]}" --help 2>/dev/null |
            sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p')
    fi
    [[ $word != *,* ]] || earlier=${word%,*},
    mapfile -t COMPREPLY < <(compgen -P "$earlier" -W "$choices" -- "${word##*,}")
}
complete -o default -F _ladder ladder
