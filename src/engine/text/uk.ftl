## Каталог

group-puzzles = Головоломки
group-opponents = Із суперником
group-deduction = Кмітливість і навчання
group-action = Спритність і удача
game-unknown = Гри «{ $name }» немає. Є такі ігри: { $games }.
game-ambiguous = «{ $name }» може означати кілька ігор. Виберіть одну: { $games }.
game-misspelt = Гри «{ $name }» немає. Можливо, { $suggestion }?

## Налаштування

setting-opponent = Суперник
setting-first = Перший хід
setting-difficulty = Рівень
setting-language = Мова
setting-size = Розмір
setting-width = Ширина
setting-height = Висота
setting-level = Рівень
setting-rounds = Раунди
value-easy = легкий
value-medium = середній
value-hard = складний
value-human = другий гравець
value-you = ви
value-computer = комп’ютер
value-on = так
value-off = ні
value-en = англійська
value-uk = українська
setting-unknown = Ця гра не має налаштування «{ $key }». Є такі: { $keys }.
setting-none-offered = Ця гра не має налаштувань, тож задати «{ $key }» не можна.
setting-not-in-range = { $key } має бути цілим числом від { $least } до { $most }, а не «{ $value }».
setting-not-a-choice = { $key } не може бути «{ $value }». Виберіть одне з: { $values }.
setting-too-long = { $key } вміщує щонайбільше { $most } { $unit ->
    [mb] МБ
   *[kb] КБ
}.
setting-text-lost = текст її налаштування «{ $key }» зник зі сховища.
setting-too-large-to-play = Для гри { $key } може бути щонайбільше { $most }. Більші можна лише створювати й розв’язувати.

## Ходи й позиції

error-at-line = рядок { $line }: { $cause }
error-at-column = рядок { $line }, стовпець { $column }: { $cause }
error-with-options = { $cause } Щоб прочитати саме так, додайте { $options } до команди.
verbatim = { $text }
either = { $first } або { $second }
direction-up = вгору
direction-down = вниз
direction-left = ліворуч
direction-right = праворуч
not-a-direction = «{ $text }» — не хід. Напишіть up, down, left або right.
not-a-cell = «{ $text }» — не клітинка. Напишіть латинську літеру стовпця й номер рядка, наприклад b2.
cell-off-board = Клітинки { $cell } немає: дошка має клітинки від a1 до { $last }.
position-too-large-to-play = Ця позиція завелика для гри: клітинок може бути щонайбільше { $most }. Розв’язати її все одно можна.
input-empty = Тут немає позиції: вхідні дані порожні.
input-second-position = Тут починається друга позиція, а потрібна лише одна.
input-title = Рядок «{ $text }» пропущено як заголовок.
input-maybe-title = { $cause } Якщо це заголовок, поставте перед ним //.
input-bad-letter = «{ $text }» — не клітинка цієї гри. Можна вживати: «{ $letters }».
input-cyrillic = «{ $text }» — кирилична літера. Перемкніть розкладку на латинську і вживайте: «{ $letters }».
input-ambiguous = Кирилична «{ $text }» може означати і { $look }, і { $sound }. Наберіть потрібну латинську літеру.
input-damaged-byte = Цей символ не читається. Наберіть його знову і збережіть файл у UTF-8.
input-bad-number = «{ $text }» — не число. Напишіть цифрами ціле невід’ємне число.
input-bad-number-or-blank = «{ $text }» — не клітинка. Напишіть ціле число або крапку для порожньої клітинки.
input-number-too-large = Число { $text } завелике. Можливо, пропущено пробіл?
input-ragged = У цьому ряду { $found } { $found ->
    [one] клітинка
    [few] клітинки
   *[many] клітинок
}, а в рядку { $other } — { $wanted }. Зробіть усі ряди однаково довгими.
input-one-row = Це лише один ряд, а дошці потрібні щонайменше два. Запишіть кожен ряд з нового рядка.
input-not-a-square = Клітинок тут { $found }, а для квадрата треба { $below } або { $above }. Пошукайте пропущену чи зайву клітинку.
input-oblong = Дошка має бути квадратною, а її ширина — { $columns }, висота — { $rows }. Пошукайте пропущений чи зайвий ряд і відділяйте дошки порожнім рядком.
input-heading-alone = Після «{ $text }» немає дошки. Запишіть її ряди в наступних рядках.
input-open-bracket = Цю дужку не закрито. Скопіюйте масив повністю.
input-stray-bracket = Ця дужка «{ $text }» не має пари. Скопіюйте масив повністю.
input-empty-array = Ці дужки порожні, а в ряду мають бути клітинки.
input-misfit = «{ $text }» не відповідає цьому запису.
input-size-wanted = Тут має стояти розмір наступної дошки, а не «{ $text }».
input-rows-missing = У файлі менше рядів, ніж указано в цьому рядку.
input-row-not-of-size = Клітинок у цьому ряду — { $found }, а за вказаним розміром має бути { $wanted }.
input-too-long = У цьому рядку забагато клітинок: їх може бути щонайбільше { $most }. Запишіть кожну позицію з нового рядка.
input-too-wide = Дошка заширока: клітинок у ряду може бути щонайбільше { $most }.
input-too-tall = Дошка зависока: рядів може бути щонайбільше { $most }. Відділяйте дошки порожнім рядком.
input-square-too-large = Дошка більша за дозволені { $most }×{ $most }. Якщо їх тут кілька, відділіть їх порожнім рядком.
input-line-too-long = Цей рядок довший за дозволені { $most } КБ. Запишіть кожен ряд з нового рядка.
input-crowded-line = У цьому рядку забагато позицій: їх може бути щонайбільше { $most }. Запишіть кожну з нового рядка.
input-idle = Надто довго йдуть самі порожні рядки й коментарі: дозволено до { $lines } рядків або { $megabytes } МБ поспіль. Чи це той файл?
input-too-large = Позиція більша за дозволені { $most } КБ.

## Позиції, записані як факти

fact-unknown = «{ $text }» не буває в позиціях цієї гри. Рядок починається з одного зі слів: { $names }. Якщо це заголовок, поставте перед ним //.
fact-cut-short = Після «{ $name }» бракує значення.
fact-runs-on = «{ $text }» зайве після «{ $name }». Приберіть це або перевірте написання.
fact-repeated = «{ $name }» повторюється надто часто: можна щонайбільше { $most }.
move-not-among = «{ $text }» — не хід. Напишіть одне з: { $moves }.

## Гра

game-is-over = Гру закінчено.
not-your-turn = Зачекайте на хід комп’ютера.
nothing-to-undo = Немає чого скасовувати.
nothing-to-redo = Немає чого повертати.
too-many-moves = Ходів у грі може бути щонайбільше { $most }.
too-many-ticks = Гра може тривати щонайбільше { $most } тактів, тобто шість годин.
dialogue-unknown = «{ $text }» — не команда. Є :hint, :teach, :undo, :redo, :tick N, :save ФАЙЛ і :quit.
dialogue-bad-ticks = Після :tick має бути ціле число до { $most }, а не «{ $text }».
seat-name = { $who ->
    [you] Ви
    [computer] Комп’ютер
    [first] Гравець 1
   *[second] Гравець 2
}
seat-turn = { $who ->
    [you] Ваш хід.
    [computer] Хід комп’ютера.
    [first] Хід гравця 1.
   *[second] Хід гравця 2.
}
hint-exact = Найкращий хід. { $why }
hint-guess = Здогад. { $why }
hint-plain = { $why }
hint-idea = { $name }. { $idea }
hint-from-review = Цей хід знайшов розбір партії.
hint-more = Далі
hint-switch = { $to ->
    [shortest] Показати найкоротший шлях
    [strongest] Показати вибір комп’ютера
   *[method] Навчити методу
}
hint-switch-word = { $to ->
    [shortest] Коротше
    [strongest] Комп’ютер
   *[method] Метод
}
technique-look-ahead = Погляд уперед
    .nudge = Подумайте, до чого приведе кожен хід.
    .idea = Простого правила тут немає, тож порівняйте ходи один за одним.
technique-dead-end = Крок назад
    .nudge = Чи можна звідси дійти до мети?
    .idea = Коли жоден хід не допомагає, поверніться до позиції, з якої є шлях, якщо така була.
technique-wait = Очікування
    .nudge = Чи треба щось робити саме зараз?
    .idea = Зачекайте на слушну мить.
hint-cancelled = Пошук зупинено.
moves-to-go = До кінця { $count } { $count ->
    [one] хід
    [few] ходи
   *[many] ходів
}.
hint-keep-to-route = Тримайтеся вже знайденого шляху: до кінця { $left } { $left ->
    [one] хід
    [few] ходи
   *[many] ходів
}.
notice-ready = Зробіть хід, коли будете готові.
notice-missed-target = Відпустіть над одним із позначених місць.
notice-unsolvable = Ця головоломка не має розв’язку. { $why }
notice-replay-start = Початок.
notice-replay-move = Хід { $number }: «{ $step }».
notice-watching = Грає комп’ютер. Зробіть хід, щоб грати самостійно.
command-hint = Підказка
command-undo = Скасувати
command-redo = Повторити
command-restart = Спочатку
command-new-deal = Нова гра
command-pause = Пауза
command-solution = Розв’язок
label-time = Час
label-moves = Ходи
label-score = Очки
label-par = Мінімум

## Завершення

ending-solved = Розв’язано!
ending-stuck = Глухий кут
ending-won = Ви перемогли!
ending-lost = Ви програли
ending-drawn = Нічия
ending-over = Кінець гри
ending-winner = { $name } перемагає!
ending-score = { $score } { $score ->
    [one] очко
    [few] очки
   *[many] очок
} за { $time }.
ending-moves = { $moves } { $moves ->
    [one] хід
    [few] ходи
   *[many] ходів
} за { $time }.
ending-at-par = Коротшого розв’язку не існує.
ending-over-par = Зайвих ходів: { $extra }. Найкоротший розв’язок — { $par }.
ending-assisted = Зіграно з допомогою.
command-take-back-restart = Повернути попередню спробу
command-previous-game = До попередньої гри

## Saved games

origin = { $origin ->
    [lesson] Урок
    [daily] Головоломка дня
    [link] За посиланням
    [own] Власна головоломка
   *[file] З файлу
}
summary = { $status ->
    [won] Перемога · { $figure }
    [lost] Поразка · { $figure }
    [drawn] Нічия · { $figure }
    [over] Завершено · { $figure }
   *[playing] { $figure }
}
summary-score = { $score } { $score ->
    [one] очко
    [few] очки
   *[many] очок
}
summary-moves = { $moves ->
    [0] ще без ходів
    [one] { $moves } хід
    [few] { $moves } ходи
   *[many] { $moves } ходів
}
saves-title = Збережені ігри
saves-none = Збережених ігор ще немає. Тут буде кожна гра, яку ви почнете.
saves-gone = Цю гру видалено в іншому вікні.
saves-delete = Видалити
saves-keep = Залишити
saves-delete-game = Видалити цю збережену гру? Її результат залишиться у статистиці.
saved-days-ago = { $days } { $days ->
    [one] день
    [few] дні
   *[many] днів
} тому
backup-too-long = Резервна копія може мати щонайбільше { $most } годин гри.
backup-too-large = Резервна копія може мати щонайбільше { $most } МБ.
backup-foreign = Це не резервна копія Ігротеки.
backup-damaged = Резервну копію пошкоджено або обрізано, тож нічого не відновлено.
backup-newer = Цю резервну копію створено в новішій Ігротеці. Оновіть програму, щоб відновити її.
backup-restored = Відновлено. Нових ігор: { $games }. Нових результатів: { $results }.

## Записи й коди

record-damaged = Збережену гру пошкоджено: { $cause }
record-foreign = Це не збережена гра Ігротеки.
record-is-results = Це файл результатів, а не збережена гра. Імпортуйте його в статистику.
record-newer = Цю гру збережено в новішій Ігротеці (формат { $version }). Оновіть програму, щоб відкрити її.
record-past-limit = Ця збережена гра завелика: { $what ->
    [megabytes] мегабайтів
    [deals] інших партій
    [moves] ходів
    [ticks] тактів
   *[settings] кілобайтів у налаштуваннях
} може бути щонайбільше { $most }.
record-cut-short = файл обривається.
record-not-json = це не JSON.
record-wrong-field = поля бракує або воно не того типу ({ $detail }).
record-bad-seed = «{ $text }» — не номер партії.
record-bad-move = хід { $number }: { $cause }
record-out-of-order = її ходи й час не узгоджуються.
code-damaged = Цей код обрізано або в ньому помилка. Скопіюйте його ще раз повністю.
code-too-long = Цей код довший за дозволені { $most } КБ.
code-newer = Цей код створено в новішій Ігротеці. Оновіть програму, щоб відкрити його.
