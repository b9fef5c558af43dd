// Written by `BLESS=1 cargo test -p ihroteka-wasm`.

export type Area = { x: number, y: number, width: number, height: number, };

export type ArrangeInfo = { view: Area, pieces: Array<Area>, targets: Array<Area>,
/**
 * A piece can change its colour.
 */
recolours: boolean, };

export type BindingInfo = { key: Key, others: Array<Key>, label: string, symbol: string | null, repeats: boolean, };

export type BurstInfo = {
/**
 * In the stage's units.
 */
area: Area, colour: string, label: string, };

export type Captioned = { svg: string, caption: string, };

export type ChoiceInfo = { label: string, svg: string | null, keys: string, enabled: boolean, active: boolean, gesture: HandShape | null, };

export type Command = "hint" | "undo" | "redo" | "restart" | "new-deal" | "pause" | "solution";

export type CounterInfo = { label: string, value: string,
/**
 * How full, and its colour.
 */
gauge: [number, string] | null, };

export type CourseInfo = { levels: Array<LessonInfo>, retries: Array<LessonInfo>, };

export type DailyInfo = { game: string, date: string, code: string, svg: string, solved: boolean, };

export type Diagnostic = { text: string, suggestions: Array<SuggestionInfo>, };

export type DragInfo = { pieces: Array<number>, targets: Array<Area>, };

export type Drawing = { view: Area, scale: number,
/**
 * Whether `scale` is the side of a cell.
 */
board: boolean, focus: Point | null, clip: string | null, ground: string | null, floor: string | null, cells: Array<NodeInfo> | null, lines: string | null, pieces: Array<NodeInfo>, };

export type EditorInfo = { solvable: boolean, square: boolean,
/**
 * The names of the notations of positions, each with its description.
 */
formats: Array<[string, string]>, maxSide: number,
/**
 * The settings that shape a deal. The others hold for any position.
 */
dealKeys: Array<string>, };

export type Ending = { status: Status, title: string, lines: Array<string>,
/**
 * In a lesson, from 0 to 3.
 */
stars: number | null,
/**
 * Its buttons may act. Until then, a tap was meant for the game.
 */
ready: boolean, };

export type GameInfo = { id: string, number: number, name: string,
/**
 * Its aliases too.
 */
otherNames: string, about: string, goal: string, rules: string, controls: string, touch: string, notation: string, settings: Array<SettingInfo>,
/**
 * The files to fetch before it is opened.
 */
data: Array<string>,
/**
 * The files to fetch before a search for a proof.
 */
solverData: Array<string>,
/**
 * The file of its levels.
 */
course: string | null, };

export type GroupInfo = { id: string, name: string, games: Array<GameInfo>, };

export type HandShape = "fist" | "flat" | "two-fingers";

export type HintSwitch = { name: string,
/**
 * For a small button.
 */
word: string, };

export type Hud = { phase: Phase, moves: number, score: number | null, par: Par | null, seconds: number, notice: Notice | null, ending: Ending | null, thinking: boolean, canUndo: boolean, canRedo: boolean, lesson: LessonText | null, nextLesson: string | null, hintHasMore: boolean, hintSwitch: HintSwitch | null, wayBack: string | null, marks: Marks,
/**
 * The controls of a move under review.
 */
played: Array<Target>, caption: string, description: string, notes: Array<string>, counters: Array<CounterInfo>, omitted: Array<Standard>, panels: Array<Captioned>, legend: Array<Captioned>, spots: Array<SpotInfo>, choices: Array<ChoiceInfo>, bindings: Array<BindingInfo>,
/**
 * The prompt of a text field, where a line can be typed.
 */
prompt: string | null, steered: boolean, takesStrokes: boolean, peeking: boolean, };

export type Input = { "press": Key } | { "hold": Key } | { "release": Key } | { "spot": number } | { "spot-second": number } | { "drag": [number, number | null] } | { "choice": number } | { "steer": Point | null } | { "tap": Point } | { "stroke-start": Point } | { "stroke-move": Point } | { "stroke-end": Point } | { "move": string } | { "command": Command } | "next-lesson" | "switch-hints" | "go-back" | "stray-tap" | "cancel";

export type Key = "up" | "down" | "left" | "right" | "space" | "enter" | "backspace" | { "char": string };

export type Language = "en" | "uk";

export type LessonInfo = { game: string, id: string, title: string,
/**
 * Its start.
 */
svg: string,
/**
 * A mistake to retry has none.
 */
stars: number | null, };

export type LessonText = { title: string, text: string, };

export type ListedResult = { id: string, date: string, outcome: string,
/**
 * That of the [`Summary`] that counts it.
 */
heading: string, };

export type MarkInfo = { right: boolean,
/**
 * Empty if the answer could not be read.
 */
sentences: Array<string>, error: Diagnostic | null, notes: Array<Diagnostic>, };

export type Marks = { cursor: Target | null,
/**
 * The spot that waits for a second one.
 */
picked: number | null,
/**
 * The controls that make the hinted move.
 */
hinted: Array<Target>,
/**
 * The cells that a hint's technique is about.
 */
taught: Array<Area>, typed: string, };

export type Measure = "distance" | "value" | "own";

export type Motion = "slide" | "hop" | "lift" | "instant";

export type NodeInfo = { key: number, area: Area, motion: Motion, svg: string, };

export type Note = { pitch: number,
/**
 * The pitch that it slides to.
 */
to: number, at: number, length: number, wave: Wave, gain: number, };

export type Notice = { kind: NoticeKind, text: string, };

export type NoticeKind = "plain" | "refusal" | "hint";

export type PaintInfo = { rows: Array<Array<string>>,
/**
 * What stands between the cells of a row in the text.
 */
separator: string,
/**
 * Each is captioned with its letter or number.
 */
brushes: Array<Captioned>, };

export type Par = { moves: number, proven: boolean, };

export type PastedText = { text: string,
/**
 * The notations that the player has chosen.
 */
formats: Array<string>,
/**
 * Which of the text's positions is shown, from 1.
 */
number: number, };

export type Phase = "ready" | "playing" | "paused" | "watching" | "ended";

export type Point = { x: number, y: number, };

export type PositionPreview = { svg: string | null, paint: PaintInfo | null, arrange: ArrangeInfo | null,
/**
 * How many positions the text has, and the shown one in the standard notation.
 */
count: number, position: string | null, error: Diagnostic | null, notes: Array<Diagnostic>,
/**
 * Why it cannot be played, though it can be solved.
 */
unplayable: string | null, };

export type Question = "hint" | "teach" | "reply" | "par";

export type Range = { "kind": "number", min: number, max: number, } | { "kind": "choice", values: Array<[string, string]>,
/**
 * It also takes a value of the user's own.
 */
own: boolean, } | { "kind": "text", bytes: number,
/**
 * The most bytes that a link carries.
 */
linked: number, };

export type ReplayInput = "toggle" | "back" | "forward" | "slower" | "faster" | { "seek": number } | { "move": number };

export type ReplayPlace = {
/**
 * Moves of both sides: made, and in all.
 */
made: number, moves: number, share: number,
/**
 * 1 is the game's own pace.
 */
speed: number, playing: boolean, };

export type Request = { question: Question, stamp: number, };

export type Restored = {
/**
 * The lines of the new results.
 */
results: string, preferences: { [key in string]?: string }, summary: string, };

export type Review = { game: string,
/**
 * Every verdict is proven.
 */
exact: boolean, summary: string, measure: Measure, chart_title: string,
/**
 * The deal, then the position after each move of both sides. A dead end has no height.
 */
chart: Array<number | null>, moves: Array<ReviewedMove>, };

export type ReviewInfo = { review: Review,
/**
 * The lines of the results that set its worst mistakes aside for a second try.
 */
mistakes: string, };

export type ReviewedMove = {
/**
 * Among the person's moves, from 1.
 */
number: number,
/**
 * How many moves of both sides came before it: its place on the chart, and where to try again.
 */
index: number, move: string, verdict: Verdict,
/**
 * The moves that it added to the solution.
 */
wasted: number,
/**
 * The verdict is proven, and not a good guess.
 */
exact: boolean, better: string | null,
/**
 * The verdict in a few words.
 */
comment: string,
/**
 * Why the better move is better.
 */
why: string | null, };

export type SaveInfo = { game: string, subtitle: string, progress: string, svg: string, };

export type SettingInfo = { key: string, name: string, defaultValue: string,
/**
 * It chooses the goal, which a position's text does not state.
 */
goal: boolean, range: Range, };

export type SolveResult = { summary: string,
/**
 * Which goal it is about, where there are several.
 */
goal: string | null,
/**
 * The solution, perhaps cut short, or the best moves.
 */
moves: Array<string>,
/**
 * How many of the solution's moves are left out.
 */
unlisted: number,
/**
 * No solution is shorter than this, if the one found is not proven shortest.
 */
lowerBound: number | null,
/**
 * Whether `moves` lead to the goal.
 */
solved: boolean,
/**
 * A thorough search could say no more.
 */
conclusive: boolean, };

export type SpotInfo = {
/**
 * In the stage's units.
 */
area: Area, label: string, kind: SpotKind,
/**
 * It has a second action.
 */
second: boolean, drag: DragInfo | null, };

export type SpotKind = "pick" | "select" | "act";

export type Status = "playing" | "won" | "lost" | "drawn" | "over";

export type SuggestionInfo = { label: string,
/**
 * The setting to change, or none to choose a notation.
 */
key: string | null, value: string, };

export type Standard = "time" | "moves" | "score" | "undo";

export type SummaryInfo = { heading: string, assisted: boolean,
/**
 * Labels and values.
 */
figures: Array<[string, string]>,
/**
 * Its title, and a value for each of the latest games.
 */
trend: [string, Array<number>], };

export type Target = { "spot": number } | { "choice": number } | { "binding": number };

export type Update = { drawing: Drawing | null, hud: Hud | null, notes: Array<Note>,
/**
 * The game has been won just now.
 */
won: boolean, bursts: Array<BurstInfo>, remarks: Array<string>, tone: number | null,
/**
 * The search that the worker should run.
 */
request: Request | null, animating: boolean, revision: number, };

export type Verdict = "best" | "wasteful" | "losing" | "moot";

export type Wave = "sine" | "triangle" | "square" | "sawtooth" | "noise";

export type MessageId =
  | "web-camera"
  | "web-camera-start"
  | "web-camera-stop"
  | "web-camera-private"
  | "web-camera-asking"
  | "web-camera-loading"
  | "web-camera-waiting"
  | "web-camera-idle"
  | "web-camera-counting"
  | "web-camera-chosen"
  | "web-camera-now"
  | "web-camera-not-sure"
  | "web-camera-thrown"
  | "web-camera-no-shape"
  | "web-camera-trick"
  | "web-camera-frame"
  | "web-camera-ms"
  | "web-camera-refused"
  | "web-camera-missing"
  | "web-camera-busy"
  | "web-camera-lost"
  | "web-camera-insecure"
  | "web-camera-no-model"
  | "web-name"
  | "web-tagline"
  | "web-licences"
  | "web-footer"
  | "web-search"
  | "web-kinds"
  | "web-nothing-found"
  | "web-loading"
  | "web-not-loaded"
  | "web-worker-stopped"
  | "web-all-games"
  | "web-close"
  | "web-menu"
  | "web-language"
  | "web-theme"
  | "web-theme-auto"
  | "web-theme-light"
  | "web-theme-dark"
  | "web-sound"
  | "web-volume"
  | "web-open-save"
  | "web-unfinished"
  | "web-ended"
  | "web-show-more"
  | "web-delete-save"
  | "web-back-up"
  | "web-restore"
  | "web-backup-note"
  | "web-not-persistent"
  | "web-rules"
  | "web-controls"
  | "web-hotkeys"
  | "web-hotkeys-note"
  | "web-settings"
  | "web-settings-start"
  | "web-settings-usual"
  | "web-settings-note"
  | "web-less"
  | "web-more"
  | "web-own-value"
  | "web-long-list"
  | "web-list-not-linked"
  | "web-remove-list"
  | "web-paste-list"
  | "web-open-file"
  | "web-board"
  | "web-legend"
  | "web-buttons"
  | "web-commands"
  | "web-whole-board"
  | "web-paused"
  | "web-resume"
  | "web-stop"
  | "web-watch"
  | "web-thinking"
  | "web-play-again"
  | "web-no-course"
  | "web-retries"
  | "web-retry"
  | "web-star-count"
  | "web-just-play"
  | "web-all-courses"
  | "web-whole-game"
  | "web-stars"
  | "web-levels-won"
  | "web-answer"
  | "web-key-space"
  | "web-share"
  | "web-download"
  | "web-back-to-game"
  | "web-reviewing"
  | "web-your-move"
  | "web-move-verdict"
  | "web-better"
  | "web-moves"
  | "web-previous"
  | "web-next"
  | "web-next-mistake"
  | "web-seek"
  | "web-seek-value"
  | "web-slower"
  | "web-faster"
  | "web-speed"
  | "web-replay-play"
  | "web-export"
  | "web-import"
  | "web-export-note"
  | "web-results-not-saved"
  | "web-daily-solved"
  | "web-daily-about"
  | "web-share-result"
  | "web-result-copied"
  | "web-copy-by-hand"
  | "web-own"
  | "web-position"
  | "web-format"
  | "web-format-detected"
  | "web-read-as"
  | "web-number"
  | "web-goal"
  | "web-your-answer"
  | "web-answer-about"
  | "web-open-answer"
  | "web-check"
  | "web-example"
  | "web-unlisted"
  | "web-arrange"
  | "web-recolour"
  | "web-solved-under"
  | "web-other-board"
  | "web-brushes"
  | "web-clear"
  | "web-play"
  | "web-solve"
  | "web-solve-harder"
  | "web-cancel"
  | "web-watch-solution"
  | "web-best-moves"
  | "web-unsolvable"
  | "web-shortest"
  | "web-a-way"
  | "web-lower-bound"
  | "web-stop-search"
  | "web-solutions"
  | "web-solutions-at-least"
  | "web-value-win"
  | "web-value-draw"
  | "web-value-loss"
  | "web-value-unproven"
  | "web-no-answer"
  | "web-link-copied"
  | "web-link-in-address"
  | "web-earlier-kept"
  | "web-other-tab"
  | "web-not-saved"
  | "web-save-set-aside"
  | "web-file-too-large"
  | "web-file-unreadable"
  | "web-thinking-failed"
  | "web-try-again"
  | "web-crashed"
  | "web-reload"
  | "web-print"
  | "web-print-games"
  | "web-print-kind"
  | "web-print-dealt"
  | "web-print-course"
  | "web-print-difficulty"
  | "web-print-rising"
  | "web-print-easy"
  | "web-print-medium"
  | "web-print-hard"
  | "web-print-count"
  | "web-print-per-page"
  | "web-print-names"
  | "web-print-names-help"
  | "web-print-paper"
  | "web-print-colour"
  | "web-print-qr"
  | "web-print-settings"
  | "web-print-automatic"
  | "web-print-preview"
  | "web-print-sheets"
  | "web-print-key"
  | "web-print-new-set"
  | "web-print-pages"
  | "setting-width"
  | "setting-height"
  | "hint-more"
  | "command-hint"
  | "command-undo"
  | "command-redo"
  | "command-restart"
  | "command-new-deal"
  | "command-pause"
  | "command-solution"
  | "label-time"
  | "label-moves"
  | "label-score"
  | "label-par"
  | "command-take-back-restart"
  | "command-previous-game"
  | "saves-title"
  | "saves-none"
  | "saves-gone"
  | "saves-delete"
  | "saves-keep"
  | "saves-delete-game"
  | "coach-no-review"
  | "coach-no-review-of-part"
  | "coach-too-long"
  | "coach-best"
  | "coach-wasteful"
  | "coach-dead-end"
  | "coach-still-dead-end"
  | "coach-mended"
  | "coach-already-lost"
  | "coach-win-to-draw"
  | "coach-win-to-loss"
  | "coach-draw-to-loss"
  | "coach-unknown"
  | "coach-by-method"
  | "coach-detour"
  | "coach-same-detour"
  | "coach-summary-method"
  | "coach-summary-none-found"
  | "coach-mistakes-kept"
  | "coach-solver-says"
  | "coach-summary"
  | "coach-summary-flawless"
  | "coach-summary-nothing"
  | "coach-summary-guesses"
  | "coach-review"
  | "coach-replay"
  | "coach-try-again"
  | "coach-better"
  | "coach-chart-distance"
  | "coach-chart-value"
  | "coach-statistics"
  | "coach-no-results"
  | "coach-too-many-results"
  | "coach-not-a-result"
  | "coach-imported"
  | "coach-newer-results"
  | "coach-damaged-results"
  | "coach-results"
  | "coach-results-to-delete"
  | "coach-delete-all"
  | "coach-delete-result"
  | "coach-delete-results"
  | "coach-classic"
  | "coach-given-up"
  | "coach-with-help"
  | "coach-played"
  | "coach-won"
  | "coach-best-score"
  | "coach-best-time"
  | "coach-fewest-moves"
  | "coach-over-par"
  | "coach-streak"
  | "coach-streak-value"
  | "coach-decimal"
  | "coach-trend"
  | "coach-best-is-score"
  | "coach-best-is-time"
  | "coach-new-best-score"
  | "coach-new-best-time"
  | "coach-in-a-row"
  | "coach-daily"
  | "coach-daily-line"
  | "course-title"
  | "course-lesson"
  | "course-unknown-lesson"
  | "course-par"
  | "course-next"
  | "course-first"
  | "course-stars"
  | "course-retry"
  | "course-retry-text"
  | "course-try-again"
  | "course-won"
  | "course-lost"
  | "course-missed-moves"
  | "course-missed-score"
  | "course-helped"
  | "course-goal-within"
  | "course-goal-score"
  | "course-goal-move"
  | "course-finished"
  | "course-none"
  | "course-level-misspelt"
  | "course-level-unknown";
