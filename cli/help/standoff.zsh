#compdef standoff
# Completion for standoff. The program itself says what may come next.

_standoff() {
  local -a answer whole partial
  local line candidate meaning
  answer=("${(@f)$(${(Q)~words[1]} __complete "${(@Q)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)}")
  for line in "${(@)answer[2,-1]}"; do
    candidate=${line%%$'\t'*}
    meaning=${line#*$'\t'}
    line=${candidate//:/\\:}${meaning:+:$meaning}
    if [[ $candidate == *[:=] ]]; then partial+=("$line"); else whole+=("$line"); fi
  done
  if (($#whole + $#partial > 0)); then
    _describe argument whole -- partial -S ''
  elif [[ $answer[1] == files ]]; then
    compset -P '*='
    _files
  fi
}

# Loaded from $fpath, this file is the function's first call; sourced, it registers the function.
if [[ $funcstack[1] == _standoff ]]; then _standoff "$@"; else compdef _standoff standoff; fi
