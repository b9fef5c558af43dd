## The camera

web-camera = Camera
web-camera-start = Play with the camera
web-camera-stop = Turn the camera off
web-camera-private = The picture never leaves this device.
web-camera-asking = Allow the page to use the camera.
web-camera-loading = Loading the hand model…
web-camera-waiting = Show one hand to start the count.
web-camera-idle = The count waits for the game.
web-camera-counting = Throw on three.
web-camera-chosen = The computer has chosen. Throw on three.
web-camera-now = Throw!
web-camera-not-sure = Not sure what that was. The round is played again.
web-camera-thrown = Your throw: { $text }.
web-camera-no-shape = Not sure
web-camera-trick = The trick: the robot saw “{ $text }” in this frame, and answered in { $count } ms.
web-camera-frame = The frame in which your throw was read
web-camera-ms = { $count } ms
web-camera-refused = The camera is not allowed. Allow it in the browser’s settings for this site, or play with the buttons.
web-camera-missing = No camera was found. Connect one, or play with the buttons.
web-camera-busy = The camera does not start; another program may be using it. The buttons still work.
web-camera-lost = The camera has stopped. The buttons still work.
web-camera-insecure = The browser offers no camera to this page; its address must begin with https. The buttons still work.
web-camera-no-model = The hand model did not start. Its first use needs a connection. The buttons still work. Cause: { $text }

## Every page

web-name = Ihroteka
web-tagline = Classic games and puzzles that know the best move
web-licences = Licences
web-footer = Works offline. Your games stay on this device.
web-search = Find a game
web-kinds = Kinds of game
web-nothing-found = No game has such a name.
web-loading = Loading…
web-not-loaded = The games did not load. Check the connection and try again.
web-worker-stopped = its search did not start. Check the connection.
web-all-games = All games
web-close = Close
web-menu = Menu
web-language = Language
web-theme = Theme
web-theme-auto = Automatic
web-theme-light = Light
web-theme-dark = Dark
web-sound = Sound
web-volume = Volume
web-open-save = Open a save or a backup

## Saved games

web-unfinished = Unfinished
web-ended = Ended
web-show-more = Show more
web-delete-save = Delete: { $text }
web-back-up = Download a backup
web-restore = Restore a backup
web-backup-note = A backup holds all your games, results and preferences. Restoring it here, on another device or in the terminal adds them, and loses no game.
web-not-persistent = This browser may erase your games if you stay away for a week or so. A backup keeps them safe.

## A game

web-rules = How to play
web-controls = Controls
web-hotkeys = Keys
web-hotkeys-note = A letter that the game itself needs is not a hotkey.
web-settings = Settings
web-settings-start = Start a new game
web-settings-usual = Classic
web-settings-note = This game stays among your saved games.
web-less = Less: { $text }
web-more = More: { $text }
web-own-value = your own
web-long-list = This list is too long to show here.
web-list-not-linked = A link will carry the game in play, but not a list this long.
web-remove-list = Remove the list
web-paste-list = Paste a list, or open a file
web-open-file = Open a file
web-board = Board
web-legend = Legend
web-buttons = Buttons on the screen
web-commands = Commands
web-whole-board = Show the whole board
web-paused = Paused
web-resume = Continue
web-stop = Stop
web-watch = Watch
web-thinking = Thinking…
web-play-again = Play again
web-no-course = This game has no lessons.
web-retries = Your mistakes, to put right
web-retry = Mistake { $count }
web-star-count = Stars: { $text }
web-just-play = Just play
web-all-courses = All courses
web-whole-game = Play the whole game
web-stars = { $count ->
    [0] No stars yet
    [one] One star of three
   *[other] { $count } stars of three
}
web-levels-won = Lessons: { $text }
web-answer = Answer
web-key-space = Space
web-share = Copy a link to this game
web-download = Download the save

## The coach

web-back-to-game = Back to the game
web-reviewing = Weighing your moves…
web-your-move = Move { $count }: “{ $text }”
web-move-verdict = Move { $count }: { $text }
web-better = Better: “{ $text }”.
web-moves = Your moves
web-previous = Previous move
web-next = Next move
web-next-mistake = Next mistake
web-seek = Place in the game
web-seek-value = Move { $count } of { $text }
web-slower = Slower
web-faster = Faster
web-speed = Speed
web-replay-play = Play
web-export = Export
web-import = Import
web-export-note = The file moves your results to another device, or to Ihroteka in the terminal.
web-results-not-saved = This browser’s storage is full or blocked, so your results last only while this tab is open. Export them to keep them.
web-daily-solved = Solved. A new one comes tomorrow.
web-daily-about = The same puzzle for everyone
web-share-result = Share the result
web-result-copied = The result is copied.
web-copy-by-hand = This browser does not let a page copy. Select the line and copy it.

## Your own puzzle

web-own = Your own puzzle
web-position = Position
web-format = Notation
web-format-detected = automatic
web-read-as = Read as { $text }
web-number = Which position
web-goal = Goal: { $text }.
web-your-answer = Your answer
web-answer-about = Moves, or “No solution”
web-open-answer = Open an answer
web-check = Check
web-example = Example
web-unlisted = { $count ->
    [one] One more move is not listed.
   *[other] { $count } more moves are not listed.
}
web-arrange = Drag a piece to another place, or tap the two places in turn.
web-recolour = Tap one twice to change its colour.
web-solved-under = Played and solved with
web-other-board = Start from another board
web-brushes = Brushes
web-clear = Fill
web-play = Play
web-solve = Solve
web-solve-harder = Search for a proof
web-cancel = Cancel
web-watch-solution = Watch the solution
web-best-moves = Best moves: { $text }
web-unsolvable = There is no solution. { $why }
web-shortest = { $count ->
    [0] It is solved already.
    [one] The shortest solution is one move.
   *[other] The shortest solution has { $count } moves.
}
web-a-way = { $count ->
    [one] A solution in one move.
   *[other] A solution in { $count } moves.
} There may be a shorter one.
web-lower-bound = No solution has fewer than { $count } moves.
web-stop-search = Stop searching
web-solutions = { $count ->
    [one] There is exactly one solution.
   *[other] There are { $count } solutions.
}
web-solutions-at-least = There are at least { $count } solutions.
web-value-win = The player to move wins, if they make no mistake.
web-value-draw = It is a draw if nobody makes a mistake.
web-value-loss = The player to move loses, unless the other makes a mistake.
web-value-unproven = The result is not proven.
web-no-answer = The search found no answer within its limit.

## Notifications and errors

web-link-copied = The link is copied.
web-link-in-address = Copy the link from the address bar: it holds this game.
web-earlier-kept = Your earlier game is kept.
web-other-tab = This game went on in another tab, and is now up to date here.
web-not-saved = This browser’s storage is full or blocked, so the game lasts only while this tab is open. Download a backup to keep it.
web-save-set-aside = { $text } It has been set aside.
web-file-too-large = This file is too large: the limit is { $count } KB.
web-file-unreadable = The file could not be read.
web-thinking-failed = The computer could not work this out: { $text }
web-try-again = Try again
web-crashed = Something went wrong. Reload the page to go on from the last save.
web-reload = Reload
web-print = Print worksheets
web-print-games = Games
web-print-kind = Print
web-print-dealt = New puzzles
web-print-course = The lessons
web-print-difficulty = Difficulty
web-print-rising = Rising
web-print-easy = Easy
web-print-medium = Medium
web-print-hard = Hard
web-print-count = For each pupil
web-print-per-page = On a page
web-print-names = Pupils
web-print-names-help = One name to a line. Each pupil gets a sheet of their own.
web-print-paper = Paper
web-print-colour = In colour
web-print-qr = QR codes that open the puzzles
web-print-settings = Sizes and rules
web-print-automatic = Automatic
web-print-preview = Preview
web-print-sheets = Sheets
web-print-key = Answers
web-print-new-set = Other puzzles
web-print-pages = Print { $count ->
    [0] pages
    [one] 1 page
   *[other] { $count } pages
}
