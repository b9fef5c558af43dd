## Help

cli-heading-usage = Usage:
cli-heading-commands = Commands
cli-heading-arguments = Arguments
cli-heading-options = Options
cli-about-ihroteka = Classic games and puzzles that know the best move. With no command, it opens the menu.
cli-after-help = Exit codes: 0 done; 1 a well-formed “no”, such as an unsolvable puzzle; 2 bad input or usage.
cli-about-help = Show the help of a command
cli-about-list = List every game with its settings
cli-about-rules = Show a game’s rules, notation and settings
cli-about-play = Play a game, a share code or a saved record
cli-about-solve = Solve the positions of a file
cli-about-generate = Deal positions, as solve reads them
cli-about-completions = Print a completion script for a shell
cli-help-help = Show this help
cli-help-version = Show the version
cli-help-lang = The language: en or uk (default: that of the system)
cli-help-game = A game’s id or number, as in “ihroteka list”
cli-help-set = Change a setting of the game; may be repeated
cli-help-json = Print JSON, one object a line
cli-help-file = The file to read; none, or -, is standard input
cli-help-seed = The number of the deal (default: a new one)
cli-help-threads = How many threads to use (default: all cores)
cli-help-shell = bash, elvish, fish, powershell or zsh
cli-help-play-game = A game’s id or number, a share code, or the file of a record
cli-help-play-position = Start from the position in this file
cli-help-play-plain = Play by lines of words, for screen readers
cli-help-play-json = Play over a pipe: a move a line in, a JSON state a line out
cli-help-generate-seed = The number of the first deal; the others follow it (default: a new one)
cli-help-generate-count = How many positions (default: 1)

## Usage errors

cli-error = error:
cli-note = note:
cli-verbatim = { $text }
cli-two-sentences = { $first } { $second }
cli-usage = { $cause } For help, add --help.
cli-usage-suggestion = { $cause } Did you mean { $likely }?
cli-usage-command = There is no command “{ $name }”.
cli-usage-unknown = “{ $argument }” is not expected here.
cli-usage-missing = Something is missing: { $argument }.
cli-usage-conflict = { $argument } cannot be used with { $other }.
cli-usage-no-value = { $argument } needs a value.
cli-usage-value = { $argument } cannot be “{ $value }”.
cli-usage-not-text = An argument is not valid Unicode.
cli-not-in-range = Give a whole number from { $least } to { $most }.
cli-not-a-pair = --set takes KEY=VALUE, such as opponent=hard, not “{ $text }”.

## Files

cli-standard-input = standard input
cli-in-file = { $file }: { $cause }
cli-in-file-at = { $file }, { $cause }
cli-io-not-found = There is no such file or folder.
cli-io-denied = Permission is denied.
cli-io-folder = This is a folder, not a file.
cli-io-full = The disk is full.
cli-cannot-print = The results cannot be written. { $cause }
cli-cannot-write = { $file } cannot be written. { $cause }
cli-not-plain-text = This is a document, picture or archive. Save it as plain text or CSV.
cli-file-too-large = The file is larger than the limit of { $most } KB.
cli-line-too-long = A line is longer than the limit of { $most } bytes.
cli-type-input = Reading from the keyboard. End with Ctrl+D (on Windows, Ctrl+Z and Enter).
cli-stdin-twice = Standard input can serve only one purpose. Put the position in a file.

## list and rules

cli-list-footer = Settings are shown with their defaults; change one with --set KEY=VALUE. “ihroteka rules GAME” explains a game, and “ihroteka play GAME” starts it.
cli-range-in-play = { $least }–{ $most } (in play, up to { $play })
cli-setting-file = the path of a file
cli-rules-controls = Controls
cli-rules-notation = Notation
cli-rules-settings = Settings

## play

cli-terminal-failed = The terminal could not be used: { $cause }
cli-needs-terminal = Playing on the screen needs a terminal. Over a pipe, use “ihroteka play GAME” with --plain or --json.
cli-deal-is-fixed = A share code or record has its own deal and settings, so --seed, --position and --set do not go with it.
cli-save-where = Name the file, as in “:save game.json”.
cli-saved = Saved as { $file }.
cli-plain-help = Type a move and press Enter. There are also :hint, :undo, :redo, :save FILE and :quit.
cli-plain-ticks = Time stands still until you type :tick N. A second is 60 ticks.
cli-plain-best = Best move: { $step }. { $why }
cli-plain-guess = Good guess: { $step }. { $why }
cli-plain-legal = Possible moves: { $moves }.
cli-plain-legal-count = { $count ->
    [0] No move is possible now.
   *[other] { $count } moves are possible.
}

## tables

cli-about-tables = Manage the large tables that make some solvers faster
cli-about-tables-build = Build the tables that are missing or damaged
cli-about-tables-list = Show the tables with their sizes, and check those that are built
cli-about-tables-clear = Remove the tables
cli-tables-no-home = There is no home folder to keep tables in. Name one in IHROTEKA_HOME.
cli-tables-failed = The tables’ folder { $folder } cannot be used. { $cause }
cli-tables-waiting = Another Ihroteka is changing the tables. Waiting for it to finish.
cli-tables-building = Building { $name }, { $size } MB
cli-tables-built = Built { $name }, { $size } MB.
cli-tables-kept = { $name }, { $size } MB, is already built and sound.
cli-tables-entry = { $name }, { $size } MB, for { $games }: { $condition ->
    [ready] ready.
    [damaged] damaged. “ihroteka tables build” mends it.
   *[missing] not built. “ihroteka tables build” builds it.
}
cli-tables-unused = { $name }, { $size } MB: unfinished, or of another version. “ihroteka tables clear” removes it.
cli-tables-folder = Folder: { $folder }
cli-tables-cleared = { $size ->
    [0] There were no tables to remove.
   *[other] The tables are removed, which frees { $size } MB.
}
cli-tables-would-help = A stored table would make this much faster. “ihroteka tables build” builds it once, in { $size } MB of disk space.
cli-tables-found-damaged = The stored table { $name } is damaged, so the answers are worked out without it. “ihroteka tables build” mends it.

## solve and generate

cli-progress-solved = Positions answered:
cli-progress-dealt = Dealing
cli-no-solver = { $game } has no solver. For advice on a move, use :hint in “ihroteka play { $game } --plain”.
cli-unsolvable = No solution. { $why }
cli-already-solved = Already solved: 0 moves.
cli-shortest = Shortest solution, { $length ->
    [one] 1 move
   *[other] { $length } moves
}:
cli-not-proven-shortest = A solution, not proven shortest, { $length ->
    [one] 1 move
   *[other] { $length } moves
}:
cli-too-long-to-list = The solution has { $length } moves, and at most { $most } can be listed.
cli-out-of-reach = This position is beyond the solver’s reach.
cli-solutions = { $count ->
    [0] No solution.
    [one] The only solution:
   *[other] One of { $count } solutions:
}
cli-solutions-capped = One of at least { $count } solutions:
cli-value = { $value ->
    [win] The side to move wins.
    [loss] The side to move loses.
   *[draw] A draw with best play.
}
cli-value-guessed = Not proven: { $value ->
    [win] the side to move seems to win.
    [loss] the side to move seems to lose.
   *[draw] it seems to be a draw.
}
cli-best = { $count ->
    [one] Best move
   *[other] Best moves
}: { $moves }
