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
cli-about-play = Грати: нову гру, розклад за кодом або збережену партію
cli-about-solve = Розв’язати позиції з файлу
cli-about-generate = Створити позиції у вигляді, який читає solve
cli-about-completions = Вивести сценарій автодоповнення для оболонки
cli-help-help = Показати цю довідку
cli-help-version = Показати версію
cli-help-lang = Мова: en або uk (типово — мова системи)
cli-help-game = Ідентифікатор або номер гри, як в «ihroteka list»
cli-help-set = Змінити налаштування гри; можна повторювати
cli-help-json = Виводити JSON, по об’єкту в рядку
cli-help-file = Вхідний файл; якщо його немає або це «-», читається стандартний ввід
cli-help-seed = Номер розкладу (типово — новий)
cli-help-threads = Скільки потоків задіяти (типово — усі ядра)
cli-help-shell = bash, elvish, fish, powershell або zsh
cli-help-play-game = Ідентифікатор або номер гри, код розкладу чи файл партії
cli-help-play-position = Почати з позиції, записаної в цьому файлі
cli-help-play-plain = Грати рядками тексту, для програм читання з екрана
cli-help-play-json = Грати через канал: на вході хід у рядку, на виході стан у JSON
cli-help-generate-seed = Номер першого розкладу; решта йдуть за ним (типово — новий)
cli-help-generate-count = Скільки позицій (типово 1)

## Помилки в команді

cli-error = помилка:
cli-note = примітка:
cli-verbatim = { $text }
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
cli-cannot-write = Не вдається записати { $file }. { $cause }
cli-not-plain-text = Це документ, зображення або архів. Збережіть його як звичайний текст або CSV.
cli-file-too-large = Файл більший за дозволені { $most } КБ.
cli-line-too-long = Рядок задовгий: байтів може бути щонайбільше { $most }.
cli-type-input = Читання з клавіатури. Наприкінці натисніть Ctrl+D (у Windows — Ctrl+Z і Enter).
cli-stdin-twice = Стандартний ввід можна використати лише для чогось одного. Запишіть позицію у файл.

## list і rules

cli-list-footer = Налаштування показано з типовими значеннями; змінюйте їх через --set КЛЮЧ=ЗНАЧЕННЯ. «ihroteka rules ГРА» пояснює гру, а «ihroteka play ГРА» запускає її.
cli-range-in-play = { $least }–{ $most } (у грі — до { $play })
cli-setting-file = шлях до файлу
cli-rules-controls = Керування
cli-rules-notation = Запис
cli-rules-settings = Налаштування

## play

cli-terminal-failed = Не вдалося скористатися терміналом: { $cause }
cli-needs-terminal = Для гри на екрані потрібен термінал. Через канал грайте командою «ihroteka play ГРА» з --plain або --json.
cli-deal-is-fixed = Код і збережена партія вже містять розклад і налаштування, тож --seed, --position і --set з ними не поєднуються.
cli-save-where = Укажіть файл, наприклад «:save game.json».
cli-saved = Збережено у { $file }.
cli-plain-help = Введіть хід і натисніть Enter. Є також :hint, :undo, :redo, :save ФАЙЛ і :quit.
cli-plain-ticks = Час стоїть, доки ви не введете :tick N. У секунді 60 тактів.
cli-plain-best = Найкращий хід: { $step }. { $why }
cli-plain-guess = Добрий здогад: { $step }. { $why }
cli-plain-legal = Можливі ходи: { $moves }.
cli-plain-legal-count = { $count ->
    [0] Зараз ходів немає.
   *[other] Можливих ходів: { $count }.
}

## tables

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
cli-progress-dealt = Створення
cli-no-solver = Гра { $game } не має розв’язувача. Пораду щодо ходу дасть :hint в «ihroteka play { $game } --plain».
cli-unsolvable = Розв’язку немає. { $why }
cli-already-solved = Уже розв’язано: 0 ходів.
cli-shortest = Найкоротший розв’язок, { $length } { $length ->
    [one] хід
    [few] ходи
   *[many] ходів
}:
cli-not-proven-shortest = Розв’язок, можливо не найкоротший, { $length } { $length ->
    [one] хід
    [few] ходи
   *[many] ходів
}:
cli-too-long-to-list = Ходів у розв’язку — { $length }, а вивести можна щонайбільше { $most }.
cli-out-of-reach = Ця позиція розв’язувачеві не до снаги.
cli-solutions = { $count ->
    [0] Розв’язку немає.
    [1] Єдиний розв’язок:
    [one] Один із { $count } розв’язку:
   *[many] Один із { $count } розв’язків:
}
cli-solutions-capped = Розв’язків щонайменше { $count }, ось один із них:
cli-value = { $value ->
    [win] Той, чий хід, виграє.
    [loss] Той, чий хід, програє.
   *[draw] За найкращої гри — нічия.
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
