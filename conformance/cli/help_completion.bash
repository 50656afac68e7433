# Offers the words in lower case of a form such as "NAME|all", and files if it names some.
_pmixsim_offer() { # FORM TYPED
    local words word
    IFS='|' read -ra words <<<"${1//[][]/}"
    for word in "${words[@]}"; do
        case $word in
        FILE | PATH | DIR | CLUSTER | SCENARIO* | PATTERN* | RESULT*)
            compopt -o filenames 2>/dev/null
            mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$2")
            ;;
        COMMAND) mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -c -- "$2") ;;
        [[:lower:]]*) [[ $word != "$2"* ]] || COMPREPLY+=("$word") ;;
        esac
    done
}

_pmixsim() {
    local typed=${COMP_WORDS[COMP_CWORD]} command='' pending='' operands=0 word words
    if [[ ${COMP_WORDS[1]-} == mpiexec && $COMP_CWORD -gt 1 ]]; then
        _pmixsim_mpiexec
        return
    fi
    COMPREPLY=()
    # Bash makes three words of --format=json.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case $word in
        =) ;;
        --)
            compopt -o default 2>/dev/null
            [[ ${COMP_WORDS[COMP_CWORD - 1]} != -- ]] || _pmixsim_offer COMMAND "$typed"
            return 0
            ;;
        -n) pending=N ;;
        -*) pending=${_pmixsim_argument_of[$word]-} ;;
        *)
            if [[ $pending ]]; then
                pending=
            elif [[ $command ]]; then
                operands=$((operands + 1))
            else
                command=$word
            fi
            ;;
        esac
    done
    if [[ $pending ]]; then
        _pmixsim_offer "$pending" "${typed#=}"
    elif [[ $typed == -* ]]; then
        for word in "${!_pmixsim_commands_of[@]}"; do
            words=${_pmixsim_commands_of[$word]}
            [[ $word != "$typed"* || ($words && " $words " != *" $command "*) ]] || COMPREPLY+=("$word")
        done
    else
        for word in "${_pmixsim_usages[@]}"; do
            read -ra words <<<"$word"
            if [[ ! $command ]]; then
                [[ " ${COMPREPLY[*]} " == *" ${words[0]} "* ]] || _pmixsim_offer "${words[0]}" "$typed"
            elif [[ $command == "${words[0]}" ]]; then
                _pmixsim_offer "${words[operands + 1]-FILE}" "$typed"
            fi
        done
    fi
}

_pmixsim_mpiexec() {
    local typed=${COMP_WORDS[COMP_CWORD]} form='' word
    COMPREPLY=()
    word=${COMP_WORDS[COMP_CWORD - 1]}
    [[ $word != -* ]] || form=${_pmixsim_mpiexec_argument_of[$word]-}
    if [[ $form ]]; then
        _pmixsim_offer "$form" "$typed"
    elif [[ $typed == -* ]]; then
        for word in "${!_pmixsim_mpiexec_argument_of[@]}"; do
            [[ $word != "$typed"* ]] || COMPREPLY+=("$word")
        done
    else
        _pmixsim_offer 'COMMAND|FILE' "$typed"
    fi
}

complete -F _pmixsim pmixsim
complete -F _pmixsim_mpiexec pmixsim-mpiexec
