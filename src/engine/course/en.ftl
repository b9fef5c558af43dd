course-title = Lessons
course-lesson = Lesson { $number }: { $title }
course-unknown-lesson = A lesson
course-par = For a star
course-next = Next lesson
course-first = Start with lesson 1
course-stars = Stars: { $won } of { $all }
course-retry = A second try
course-retry-text = You once went wrong here. Make just one move, a better one.
course-try-again = Try again
course-won = Well done!
course-lost = Not this time
course-missed-moves = Do it in { $par ->
    [one] one move
   *[other] { $par } moves
} for another star.
course-missed-score = Score { $par } for another star.
course-helped = Do it with no hint or undo for another star.
course-goal-within = The goal was to do it in { $most ->
    [one] one move
   *[other] { $most } moves
}.
course-goal-score = The goal was a score of { $least }.
course-goal-move = There is a better move.
course-finished = You have finished this course.
course-none = { $game } has no course.
course-level-misspelt = { $game } has no lesson “{ $name }”. Did you mean “{ $suggestion }”?
course-level-unknown = { $game } has no lesson “{ $name }”. Give a lesson’s id, or its number from 1 to { $count }.
