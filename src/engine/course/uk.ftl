course-title = Уроки
course-lesson = Урок { $number }: { $title }
course-unknown-lesson = Урок
course-par = Зірка за
course-next = Наступний урок
course-first = Почати з уроку 1
course-stars = Зірок: { $won } з { $all }
course-retry = Друга спроба
course-retry-text = Тут ви колись помилилися. Зробіть лише один хід, кращий.
course-try-again = Спробувати ще
course-won = Чудово!
course-lost = Цього разу не вийшло
course-missed-moves = Упорайтеся за { $par } { $par ->
    [one] хід
    [few] ходи
   *[many] ходів
}, щоб здобути ще одну зірку.
course-missed-score = Наберіть { $par }, щоб здобути ще одну зірку.
course-helped = Ще одну зірку дає гра без підказок і скасувань.
course-goal-within = Треба було впоратися за { $most } { $most ->
    [one] хід
    [few] ходи
   *[many] ходів
}.
course-goal-score = Треба було набрати { $least }.
course-goal-move = Є кращий хід.
course-finished = Ви пройшли весь курс.
course-none = Гра «{ $game }» не має курсу.
course-level-misspelt = У грі «{ $game }» немає уроку «{ $name }». Можливо, «{ $suggestion }»?
course-level-unknown = У грі «{ $game }» немає уроку «{ $name }». Вкажіть ідентифікатор уроку або його номер від 1 до { $count }.
