# Completion for standoff. The program itself says what may come next.

function __standoff_complete
    set -l words (commandline --current-process --cut-at-cursor --tokenize)
    set -l typed (commandline --current-token --cut-at-cursor)
    set -l program (string replace --regex -- '^~' $HOME $words[1])
    set -l answer ($program __complete $words[2..] (string trim --chars \'\" -- "$typed") 2>/dev/null)
    if set -q answer[2]
        printf '%s\n' $answer[2..]
    else if test "$answer[1]" = files
        # What fish would offer to a command that it does not know.
        complete --do-complete "__standoff_unknown $typed"
    end
end

complete --command standoff --no-files --arguments '(__standoff_complete)'
