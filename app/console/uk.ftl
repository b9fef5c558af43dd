## Довідка

cli-heading-usage = Використання:
cli-heading-commands = Команди
cli-heading-arguments = Аргументи
cli-heading-options = Параметри
cli-about-ihroteka = Класичні ігри й головоломки, що знають найкращий хід. Без команди відкриває меню.
cli-after-help = Коди завершення: 0 — виконано; 1 — відповідь «ні», як-от головоломка без розв’язку; 2 — помилка у вхідних даних або в команді.
cli-about-help = Показати довідку про команду
cli-about-list = Перелічити всі ігри з їхніми налаштуваннями
cli-about-rules = Показати правила, запис ходів і налаштування гри
cli-about-play = Грати: нову партію, партію за кодом або збережену
cli-about-learn = Показати уроки кожної гри та ваші зірки
cli-help-learn-game = Ідентифікатор або номер гри (типово — усі ігри)
cli-help-play-level = Грати цей урок із курсу гри, за ідентифікатором або номером
cli-learn-footer = «ihroteka play ГРА --level УРОК» запускає урок.
cli-level-is-fixed = --level поєднується лише з назвою гри. Код, збережена партія й головоломка дня уроків не мають.
cli-about-solve = Розв’язати позиції з файлу
cli-about-generate = Створити позиції у вигляді, який читає solve
cli-about-manual = Вивести сторінку довідки для man
cli-about-completions = Вивести сценарій автодоповнення для оболонки
cli-help-help = Показати цю довідку
cli-help-version = Показати версію
cli-help-lang = Мова: en або uk (типово — мова системи)
cli-help-game = Ідентифікатор або номер гри, як в «ihroteka list»
cli-help-set = Змінити налаштування гри; можна повторювати
cli-help-format = Запис позицій або ходів зі списку в «ihroteka rules ГРА»; можна повторювати
cli-help-json = Виводити JSON, по об’єкту в рядку
cli-help-file = Вхідний файл; якщо його немає або це «-», читається стандартний ввід
cli-help-seed = Номер партії (типово — новий)
cli-help-threads = Скільки потоків задіяти (типово — усі ядра)
cli-help-solve-time-limit = Шукати для кожної позиції не довше за цей час і вивести найкращий знайдений розв’язок
cli-help-solve-prove = Шукати, доки не буде доведено, що розв’язок найкоротший; Ctrl+C виводить найкращий зі знайдених
cli-help-shell = bash, elvish, fish, powershell або zsh
cli-help-play-game = Ідентифікатор або номер гри, код партії, файл партії чи «daily» (головоломка дня)
cli-help-play-position = Почати з позиції, записаної в цьому файлі
cli-help-play-plain = Грати рядками тексту, для програм читання з екрана
cli-help-play-json = Грати через канал: на вході хід у рядку, на виході стан у JSON
cli-help-generate-seed = Номер першої партії; решта йдуть за нею (типово — новий)
cli-help-generate-count = Скільки позицій (типово 1)

## Помилки в команді

cli-error = помилка:
cli-note = примітка:
cli-two-sentences = { $first } { $second }
cli-usage = { $cause } Щоб побачити довідку, додайте --help.
cli-usage-suggestion = { $cause } Можливо, { $likely }?
cli-usage-command = Команди «{ $name }» немає.
cli-usage-unknown = Аргумент «{ $argument }» тут зайвий або невідомий.
cli-usage-missing = Не вказано: { $argument }.
cli-usage-conflict = { $argument } не можна поєднувати з { $other }.
cli-usage-no-value = Для { $argument } потрібне значення.
cli-usage-value = { $argument } не може бути «{ $value }».
cli-usage-not-text = Один з аргументів не є правильним текстом у Юнікоді.
cli-not-in-range = Укажіть ціле число від { $least } до { $most }.
cli-not-seconds = Укажіть кількість секунд від { $least } до { $most }.
cli-not-a-pair = Після --set має бути КЛЮЧ=ЗНАЧЕННЯ, наприклад opponent=hard, а не «{ $text }».

## Файли

cli-standard-input = стандартний ввід
cli-in-file = { $file }: { $cause }
cli-in-file-at = { $file }, { $cause }
cli-io-not-found = Такого файлу чи теки немає.
cli-io-denied = Немає прав доступу.
cli-io-folder = Це тека, а не файл.
cli-io-full = На диску немає місця.
cli-cannot-print = Не вдається вивести результати. { $cause }
cli-cannot-load = Не вдається прочитати { $file }. { $cause }
cli-cannot-write = Не вдається записати { $file }. { $cause }
cli-not-plain-text = Це документ, зображення або архів. Збережіть його як звичайний текст або CSV.
cli-not-text = Це не текст, або його кодування невідоме. Збережіть файл у UTF-8.
cli-empty-file = Файл порожній.
cli-too-many-refusals = Помилок поспіль уже { $most }, а це межа, тож решту не прочитано. Чи це ті вхідні дані?
cli-file-too-large = Файл більший за дозволені { $most } { $unit ->
    [kb] КБ
   *[mb] МБ
}.
cli-line-too-long = Рядок задовгий: байтів може бути щонайбільше { $most }.
cli-type-input = Читання з клавіатури. Наприкінці натисніть Ctrl+D (у Windows — Ctrl+Z і Enter).
cli-stdin-twice = Стандартний ввід можна використати лише для чогось одного. Запишіть позицію у файл.

## list і rules

cli-list-footer = Налаштування показано з типовими значеннями; змінюйте їх через --set КЛЮЧ=ЗНАЧЕННЯ. «ihroteka rules ГРА» пояснює гру, а «ihroteka play ГРА» запускає її.
cli-range-in-play = { $least }–{ $most } (у грі — до { $play })
cli-setting-or-own = { $values } або власне значення, текстом чи файлом
cli-setting-file = шлях до файлу
cli-rules-controls = Керування
cli-rules-notation = Запис
cli-rules-position-formats = Записи позицій для --format
cli-rules-move-formats = Записи відповідей для --format
cli-rules-settings = Налаштування

## play

cli-terminal-failed = Не вдалося скористатися терміналом: { $cause }
cli-dumb-terminal = Цей термінал не вміє малювати екран, бо TERM має значення «dumb». Грайте командою «ihroteka play ГРА --plain».
cli-needs-terminal = Для гри на екрані потрібен термінал. Через канал грайте командою «ihroteka play ГРА» з --plain або --json.
cli-deal-is-fixed = Код і збережена партія вже містять початкову позицію й налаштування, тож --seed, --position і --set з ними не поєднуються.
cli-save-where = Укажіть файл, наприклад «:save game.json».
cli-save-refused = У файлі { $file } не збережена гра, а щось інше, тож його не змінено. Виберіть іншу назву.
cli-saved = Збережено у { $file }.
cli-plain-help = Введіть хід і натисніть Enter. Є також :hint, :teach, :undo, :redo, :save ФАЙЛ і :quit.
cli-plain-ticks = Час стоїть, доки ви не введете :tick N. У секунді 60 тактів.
cli-plain-best = Найкращий хід: { $step }. { $why }
cli-plain-taught = Хід: { $step }. { $why }
cli-plain-stars = Чудово! Зірок: { $won } з 3.
cli-plain-guess = Добрий здогад: { $step }. { $why }
cli-plain-legal = Можливі ходи: { $moves }.
cli-plain-legal-count = { $count ->
    [0] Зараз ходів немає.
   *[other] Можливих ходів: { $count }.
}

## tables

cli-about-replay = Переглянути запис гри або вивести його позиції в канал
cli-about-review = Оцінити кожен хід збереженої гри: найкращий, марний чи програшний
cli-help-record = Файл збереженої гри
cli-review-cut-short = Розбір триває щонайбільше { $seconds } с, тож він охоплює лише перші ходи: { $done } з { $all }.
cli-about-stats = Показати ваші результати для кожної гри й налаштувань
cli-help-stats-game = Лише ця гра
cli-help-export = Додати всі результати до цього файлу — для браузера чи іншого комп’ютера
cli-help-import = Додати результати з експортованого файлу; наявні не подвояться
cli-no-home = Немає домашньої теки для ігор і результатів. Вкажіть власну теку в IHROTEKA_HOME.
cli-export-refused = Результати можна додати лише до раніше експортованого файлу, тож цей файл не змінено. { $cause }
cli-results-past-limit = Він перевищує дозволені { $most } МБ, тобто близько 150 000 результатів. Перенесіть його в іншу теку, щоб почати заново.
cli-file-kept = { $cause } Файл збережено як { $file }
cli-file-damaged = Файл пошкоджено ({ $detail }).
cli-about-backup = Записати всі ваші ігри, результати й параметри в один файл
cli-help-backup-file = Новий файл або - для стандартного виведення
cli-backup-exists = Файл { $file } уже існує. Дайте резервній копії нову назву.
cli-about-restore = Додати ігри й результати з резервної копії, зробленої тут або на сайті
cli-help-restore-file = Резервна копія або - для стандартного введення

cli-about-tables = Керувати великими таблицями, які пришвидшують деякі розв’язувачі
cli-about-tables-build = Побудувати таблиці, яких бракує або які пошкоджено
cli-about-tables-list = Показати таблиці з їхніми розмірами й перевірити побудовані
cli-about-tables-clear = Видалити таблиці
cli-tables-no-home = Немає домашньої теки, де можна зберігати таблиці. Укажіть її в IHROTEKA_HOME.
cli-tables-failed = Не вдалося скористатися текою таблиць { $folder }. { $cause }
cli-tables-waiting = Таблиці саме змінює інша Ігротека. Чекаємо, доки вона закінчить.
cli-tables-building = Будуємо { $name }, { $size } МБ
cli-tables-built = Побудовано { $name }, { $size } МБ.
cli-tables-kept = Таблицю { $name }, { $size } МБ, уже побудовано, і вона ціла.
cli-tables-entry = { $name }, { $size } МБ, для { $games }: { $condition ->
    [ready] готова.
    [damaged] пошкоджена. Її відновить «ihroteka tables build».
   *[missing] не побудована. Її побудує «ihroteka tables build».
}
cli-tables-unused = { $name }, { $size } МБ: незавершена або іншої версії. Її видалить «ihroteka tables clear».
cli-tables-folder = Тека: { $folder }
cli-tables-cleared = { $size ->
    [0] Таблиць не було, тож видаляти нічого.
   *[other] Таблиці видалено, звільнено { $size } МБ.
}
cli-tables-would-help = Зі збереженою таблицею це було б значно швидше. Досить один раз виконати «ihroteka tables build»: вона займе на диску { $size } МБ.
cli-tables-found-damaged = Збережену таблицю { $name } пошкоджено, тому відповіді обчислено без неї. Її відновить «ihroteka tables build».

## solve і generate

cli-progress-solved = Опрацьовано позицій:
cli-progress-bound = Рядок { $line }: ходів потрібно щонайменше { $bound }.
cli-progress-bounds = Рядок { $line }: ходів у розв’язку { $length }, потрібно щонайменше { $bound }. Ctrl+C виведе його.
cli-progress-dealt = Створення
cli-no-solver = Гра { $game } не має розв’язувача. Пораду щодо ходу дасть :hint в «ihroteka play { $game } --plain».
cli-unsolvable = Розв’язку немає. { $why }
cli-already-solved = Уже розв’язано, за 0 ходів
cli-shortest = Найкоротший розв’язок, { $length } { $length ->
    [one] хід
    [few] ходи
   *[many] ходів
}
cli-not-proven-shortest = Розв’язок, можливо не найкоротший, { $length } { $length ->
    [one] хід
    [few] ходи
   *[many] ходів
}
cli-with-bound = { $heading }; потрібно щонайменше { $bound }
cli-with-goal = { $heading } (мета: { $goal })
cli-too-long-to-list = Ходів у розв’язку — { $length }, а вивести можна щонайбільше { $most }.
cli-out-of-time = Пошук зупинено раніше, ніж він знайшов відповідь.
cli-out-of-reach = Ця позиція розв’язувачеві не до снаги.
cli-solutions = { $count ->
    [1] Єдиний розв’язок:
    [one] Один із { $count } розв’язку:
   *[many] Один із { $count } розв’язків:
}
cli-solutions-capped = Розв’язків щонайменше { $count }, ось один із них:
cli-value = { $value ->
    [win] Той, чий хід, виграє.
    [loss] Той, чий хід, програє.
   *[draw] Якщо ніхто не помилиться, буде нічия.
}
cli-value-guessed = Не доведено, але схоже, що { $value ->
    [win] той, чий хід, виграє.
    [loss] той, чий хід, програє.
   *[draw] буде нічия.
}
cli-best = { $count ->
    [1] Найкращий хід
   *[other] Найкращі ходи
}: { $moves }

## check

cli-about-check = Перевірити чиюсь відповідь і порівняти її з найкоротшим розв’язком
cli-help-check-position = Файл з однією чи кількома початковими позиціями
cli-help-check-moves = Файл із відповіддю на кожну: ходи, заповнений квадрат або «Розв’язку немає»
cli-help-check-number = Котра з позицій файлу, від 1, як на аркуші завдань
cli-progress-solving = Пошук найкоротшого розв’язку
cli-check-position = Позиція { $number }:
cli-check-unpaired = Позицій тут { $count }, а кількість відповідей (рядків чи абзаців) інша. Додайте --number N і перевірте одну з них.
cli-check-too-many = За раз можна перевірити щонайбільше { $most } позицій і 128 мільйонів клітинок загалом. Поділіть файл.
cli-too-few-positions = Позиції { $number } немає: у файлі їх лише { $count }.
cli-help-length = Лише позиції, для яких доведено, що найкоротший розв’язок має стільки ходів, наприклад 12 або 10-14
cli-help-unsolvable = Лише позиції, що не мають розв’язку
cli-help-distinct = Не повторювати позицій; з --length і --unsolvable вони теж не повторюються
cli-generate-no-length = --length діє для головоломок із розв’язувачем, а { $game } до них не належить.
cli-generate-all-solvable = З такими налаштуваннями гра { $game } не має позицій без розв’язку.
cli-generate-too-many = Без повторів можна створити щонайбільше { $most } позицій.
cli-generate-ran-out = { $found ->
    [0] Такої позиції не знайдено. Дуже рідкісні пошук може пропустити.
   *[other] Таких позицій знайдено лише { $found }.
} «ihroteka rules { $game }» покаже налаштування, що дають інші.
cli-generate-all-alike = Усі ці позиції однакові. «ihroteka rules { $game }» покаже налаштування, які їх урізноманітнять.

## render

cli-about-render = Намалювати одну позицію чи багато у форматі SVG або PDF
cli-help-output = Файл SVG або PDF для запису; - означає SVG у стандартний потік виведення
cli-help-solution = Показати розв’язки; для кількох позицій це аркуш відповідей
cli-progress-drawing = Малювання
cli-render-not-svg = { $file }: назва малюнка має закінчуватися на .svg або .pdf.
cli-render-too-large = Ця позиція завелика для малюнка: клітинок може бути щонайбільше { $most }.
cli-render-too-many = Аркуш завеликий: позицій може бути щонайбільше { $most }, а клітинок загалом — { $cells }. Розділіть файл.
cli-render-answers = { $game }: відповіді
cli-render-name = Ім’я
cli-render-unreadable = Цю позицію не вдалося прочитати.

## judge

cli-about-judge = Визначити переможців у «камінь, ножиці, папір», як в олімпіадній задачі
cli-judge-empty = Вхідні дані порожні. Спочатку має бути кількість матчів.
cli-judge-ambiguous = Кирилична «Р» може означати і латинську P (папір), і R (камінь). Наберіть латинську літеру або К, Н чи П.
cli-judge-bad-throw = «{ $text }» — не жест. Напишіть R, P чи S; К, Н чи П; або ціле слово.
cli-judge-bad-count = «{ $text }» — не кількість. Напишіть ціле невід’ємне число.
cli-judge-one-throw = У рядку раунду мають бути два жести, наприклад «R P».
cli-judge-no-count = Раунд стоїть раніше за кількість. Почніть із кількості матчів, а кожен матч — із кількості раундів.
cli-judge-few-matches = Указано, що матчів { $announced }, а насправді їх { $found }. Виправте кількість або допишіть решту.
cli-judge-many-matches = Тут починається ще один матч, а в рядку { $line } указано, що їх { $announced }. Виправте цю кількість.
cli-judge-idle = Надто довго немає ні числа, ні очікуваного раунду: дозволено до { $lines } рядків або { $megabytes } МБ поспіль. Чи це той файл?
cli-judge-few-rounds = Указано, що раундів { $announced }, а до рядка { $end }, де матч закінчується, їх { $found }. Виправте кількість або допишіть решту.
cli-judge-many-rounds = Цей раунд зайвий: у рядку { $line } указано, що їх { $announced }. Виправте цю кількість.

## arena

cli-about-arena = Порівняти вбудованих гравців і ваші програми в багатьох матчах
cli-help-matches = Скільки матчів грає кожен, а в грі для двох — кожна пара (типово 100)
cli-help-arena-seed = Номер першої партії; решта йдуть за нею (типово — новий)
cli-help-max-moves = Найбільша кількість ходів гравця в матчі (типово 10000)
cli-help-max-ticks = Найбільша кількість тактів у матчі (типово 216000, година гри)
cli-help-move-time = Скільки мілісекунд має програма на хід (типово 5000)
cli-help-match-time = Скільки секунд має програма на матч (типово 120)
cli-progress-matches = Матчі
cli-arena-too-few = { $game } — гра для двох, тож назвіть щонайменше двох гравців.
cli-arena-too-many = Гравців може бути щонайбільше { $most }.
cli-arena-cannot-start = Не вдається запустити програму. { $cause }
cli-arena-forfeit = { $player }: технічна поразка в партії { $seed }. { $why }
cli-arena-illegal = Програма зробила хід не за правилами: «{ $text }». { $why }
cli-arena-command = Програма надіслала «{ $text }», а можна лише ходи й :tick N.
cli-arena-no-time = Програма надіслала :tick замість ходу в грі, де час не йде.
cli-arena-hang = Програма не відповіла за { $time } мс. Чи закінчує вона хід новим рядком і чи скидає буфер виводу?
cli-arena-slow = Програма вичерпала свої { $seconds } с на матч.
cli-arena-flood = Програма виводить забагато: зайвих байтів понад { $most }.
cli-arena-deaf = Програма сипле відповідями, але не читає станів.
cli-arena-exited = Програма завершилася з кодом { $code }, не відповівши.
cli-arena-killed = Програма аварійно завершилася або закрила вивід, не відповівши.
cli-arena-said = { $cause } Її останнє повідомлення: { $words }
cli-arena-player = гравець
cli-arena-played = матчі
cli-arena-won = виграші
cli-arena-drawn = нічиї
cli-arena-lost = поразки
cli-arena-moves = ходи
cli-arena-score = очки
cli-arena-capped = перервано
cli-arena-forfeits = технічні
cli-arena-place = місце
cli-arena-cross = Середня перевага гравця в рядку над гравцем у стовпці
cli-arena-cross-wins = Виграші–нічиї–поразки гравця в рядку проти гравця у стовпці
cli-arena-errors = Середні значення — за матч, ± одна стандартна похибка.
cli-arena-cheat = { $player } махлює: завжди ходить другим і підглядає хід суперника.
cli-arena-seats = Той, хто ходив першим, виграв { $first }% матчів, його суперник — { $second }%.
cli-help-players = Один із суперників гри, random, hint, exec:КОМАНДА або код, як для «grade»; попереду можна дописати ІМ’Я=
cli-help-openings = Починати кожну партію гри для двох зі стількох випадкових ходів (типово 0)
cli-help-arena-report = Записати в цю теку сторінку з рейтингом
cli-help-records = Зберегти в цій теці всі матчі разом із повідомленнями програм про помилки
cli-help-bot = Грати проти програми: exec:КОМАНДА або її код
cli-bot-no-seat = Бот грає замість комп’ютера, тож потрібна гра для двох, у якій суперник — не «human».
cli-bot-not-one = Для --bot потрібна одна програма, яку можна запустити: exec:КОМАНДА або її код. «{ $program }» не підходить.
cli-arena-unknown = У цій грі немає гравця «{ $name }», і такого файлу теж немає. Є такі: { $known }, а для програми — exec:КОМАНДА.
cli-arena-nobody = Не лишилося жодного гравця.
cli-arena-left-out = { $player } не бере участі. { $why }
cli-arena-no-openings = --openings діє в іграх для двох. «ihroteka rules { $game }» покаже налаштування, що урізноманітнюють партії.
cli-arena-too-many-records = Вийшло б записів: { $count }, а дозволено { $most }. Зменште --matches.
cli-arena-try-grade = Бот читає стан у форматі JSON і відповідає одним ходом. Програму, що читає позицію й виводить увесь розв’язок, перевіряють командами «ihroteka assignment { $game }» та «ihroteka grade».
cli-arena-title = { $game }, партії від номера { $seed }, матчів у кожного: { $played }
cli-arena-rating = рейтинг
cli-arena-interval = інтервал 95%
cli-arena-low = рейтинг від
cli-arena-high = рейтинг до
cli-arena-margin = сумарна перевага
cli-arena-points = бали
cli-arena-contest = Свої очки мінус очки суперників; 2 бали за виграш, 1 за нічию{ $drawn ->
    [0] {""}
   *[other] {" "}(у межах ±{ $drawn })
}
cli-arena-losses = Програний матч, який варто переглянути
cli-arena-ratings = Рейтинг подано за шкалою Ело із середнім 1500. Якщо інтервали значно перекриваються, порядок непевний.
cli-arena-repeats = { $first } і { $second } повторюють матчі: різних серед { $played } лише { $distinct }. У рейтингу кожен враховано один раз. { $remedy }
cli-arena-vary-openings = --openings 2 чи більше починає кожну партію з випадкових ходів.
cli-arena-vary-deals = Партії можна урізноманітнити налаштуваннями гри.
cli-arena-cap-moves = Матчів, перерваних через обмеження кількості ходів ({ $most }): { $count }. Його змінює --max-moves.
cli-arena-cap-ticks = Матчів, перерваних через обмеження ігрового часу в тактах ({ $most }): { $count }. Його змінює --max-ticks.
cli-arena-gave-up = Матчів, перерваних через те, що гравець не знайшов корисного ходу: { $count }.
