# shellcheck shell=bash
# Completion for standoff. The program itself says what may come next.

_standoff() {
  # Bash breaks words at = and :, so join the pieces that no space parts.
  local line=${COMP_LINE:0:COMP_POINT} words=() piece rest
  for piece in "${COMP_WORDS[@]:0:COMP_CWORD+1}"; do
    rest=${line#"${line%%[![:space:]]*}"}
    if [[ $rest != "$line" || ${#words[@]} == 0 ]]; then words+=(""); fi
    words[-1]+=${rest:0:${#piece}}
    line=${rest:${#piece}}
  done
  words=("${words[@]//[\'\"]/}")

  local answer=() candidate
  mapfile -t answer < <("${1/#\~/$HOME}" __complete "${words[@]:1}" 2>/dev/null)
  # Only $2, the end of the word, gets replaced.
  local kept=${words[-1]%"$2"}
  COMPREPLY=()
  for candidate in "${answer[@]:1}"; do
    candidate=${candidate%%$'\t'*}
    COMPREPLY+=("${candidate#"$kept"}")
  done
  if [[ ${answer[0]-} == files ]]; then compopt -o default; fi
  if [[ ${COMPREPLY[0]-} == *[:=] ]]; then compopt -o nospace; fi
}

complete -F _standoff standoff
