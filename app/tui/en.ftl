## The menu

tui-name = Ihroteka
tui-play = Play
tui-open = Open
tui-continue = Continue
tui-continue-last = Continue your last game
tui-unfinished = Unfinished: { $moves ->
    [one] one move
   *[other] { $moves } moves
}, { $time }
tui-daily-waits = { $date }: the same puzzle for everyone
tui-daily-solved = { $date }: solved. Come back tomorrow!
tui-rules = Rules
tui-search = Search
tui-all-games = All games
tui-nothing-found = No game matches that.
tui-other-language = Українська
tui-quit = Quit
tui-back = Back

## Playing

tui-menu = Menu
tui-help = Help
tui-play-again = Play again
tui-lesson-offer = { $lesson } (press { $key })
tui-switch-hints = Hints by the method, or the shortest
tui-go-back = Take back a restart or a new game
tui-take-over = Play it yourself
tui-paused = Paused
tui-thinking = Thinking…
tui-share = To give a friend this very game:
tui-key-space = Space
tui-move = move
tui-got-it = Enter, or just start playing
tui-mute = Mute
tui-unmute = Unmute
tui-sound-switch = Sound on or off

## Replay and review

tui-watch = Play
tui-step-back = Back
tui-step-on = Forward
tui-slower = Slower
tui-faster = Faster
tui-next-mistake = Next mistake

## Help

tui-controls = How to play
tui-keys = Keys in every game
tui-escape-does = Cancel, or go back to the menu
tui-keys-note = When a game needs a letter for itself, use the function key or Ctrl. Review and Replay work once a game has ended. Every game is saved as you play, and Saved games in the menu lists them all.
tui-read-on = Read on

## Settings and preferences

tui-settings = Settings
tui-settings-of = { $game }: settings
tui-settings-apply = Settings are remembered, and apply to the next game.
tui-no-settings = This game has no settings.
tui-number-range = From { $least } to { $most }. You can also type the number.
tui-type-own = Choose with the arrows, or type your own.
tui-type-path = Type the path of a text file and press Enter. The arrows go back to none.
tui-text-lines = { $lines ->
    [0] none
    [one] one line
   *[other] { $lines } lines
}
tui-no-file = There is no file { $file }.
tui-change = Change
tui-classic = Classic
tui-preferences = Preferences
tui-own-language = English
tui-background = Terminal background
tui-background-auto = detect
tui-background-dark = dark
tui-background-light = light
tui-animation = Animation
tui-sound = Sound
tui-no-sound-device = no sound device
tui-volume = Volume
tui-volume-value = { $volume } of { $loudest }

## Trouble

tui-too-small = This window is { $width }×{ $height }. Please make it at least { $columns }×{ $rows }, or press q to quit.
tui-not-saved = You can play on, but progress is not being saved. { $cause }
tui-unreadable = You can play on, but one file will not be used. { $cause }
tui-other-window = This game went on in another window, and is now up to date here.
tui-bot-failed = The bot has made no move, so undo yours or start a new game. { $why }
tui-bot-no-lessons = There are no lessons in a game against a bot.
