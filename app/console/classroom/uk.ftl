## assignment

cli-about-assignment = Створити завдання з програмування: умову, тести й програми перевірки
cli-help-assignment-game = Гра, що має розв’язувач, або «judge»
cli-help-assignment-output = Нова тека для завдання
cli-help-assignment-format = Запис вхідних або вихідних даних; можна повторювати
cli-help-shortest = Зараховувати лише найкоротший розв’язок (типово — будь-який)
cli-help-assignment-count = Кількість прихованих тестів (типово 20)
cli-help-max-length = Брати лише позиції, які можна розв’язати за стільки ходів
cli-help-assignment-seed = Число, що визначає тести (типово — нове)
cli-help-assignment-time-limit = Секунди процесорного часу на тест (типово 2)
cli-help-assignment-memory-limit = Мегабайти пам’яті на тест (типово 256)
cli-help-bundle = Додати до пакета копію цієї програми для системи, де її не встановлено
cli-about-task = Виконати роботу програм перевірки завдання
cli-about-task-validate-input = Перевірити вхідні дані тесту
cli-about-task-validate-output = Перевірити відповідь програми
cli-about-task-answer = Вивести правильну відповідь
cli-help-folder = Тека з файлом ihroteka.json
cli-help-input = Вхідні дані тесту
cli-help-answer = Відповідь до тесту
cli-help-feedback = Тека для пояснення
class-progress-tests = Створення тестів
class-useless-flag = { $flag } не підходить до цього завдання.
class-folder-exists = { $folder } уже існує й лишається без змін. Укажіть для завдання нову теку.
class-too-few-tests = З такими налаштуваннями й записом для завдання замало позицій.
class-cannot-bundle = Для --bundle потрібна окрема програма, а ця працює всередині Python. Візьміть програму з архіву чи з «cargo install» або встановіть Ігротеку в системі перевірки.
class-fewer-tests = Для таких налаштувань і запису різних тестів знайдено лише { $count }. Більший розмір дасть більше.
class-written =
    Умова: { $statement }. Прикладів: { $samples }. Прихованих тестів: { $secret } (--seed { $seed }).
    Щоб перевірити програми: ihroteka grade { $folder } РОБОТИ...
class-not-a-task = { $folder } не є текою завдання. Її створює команда «ihroteka assignment».
class-newer-task = Це завдання створено новішою версією Ігротеки. Оновіть програму.
class-tests-too-deep = { $folder } лежить надто глибоко. Найбільша глибина тестів у data — { $most }.
class-tests-too-large = Усі тести разом можуть займати щонайбільше { $most } МБ.
class-test-count = У { $folder } має бути від 1 до { $most } файлів із закінченням .in, а є { $count }.
class-unusual-input = Вхідні дані можна прочитати, але їх записано не точно так, як сказано в умові.

## Statements

class-input = Вхідні дані
class-output = Вихідні дані
class-limits-heading = Обмеження
class-sample = Приклад { $number }
class-first-sample = Позиція з першого прикладу.
class-limits = На кожен тест програма має { $seconds } с процесорного часу й { $memory } МБ пам’яті та може вивести до { $output } МБ.
class-streams = Читайте зі стандартного потоку введення й пишіть у стандартний потік виведення. Запрошення з двокрапкою в кінці, як-от «Введіть дані:», не завадить. Програма має завершитися сама з кодом 0, тож не чекайте наприкінці натискання клавіші.
class-longest = { $solvable ->
    [all] Кожен тест
   *[some] Кожен тест, що має розв’язок,
} можна розв’язати щонайбільше за { $length ->
    [one] { $length } хід
    [few] { $length } ходи
   *[many] { $length } ходів
}.
class-counted = Спершу виведіть в окремому рядку кількість ходів. Якщо ходи не потрібні, це 0.
class-shortest = Розв’язок має складатися з найменшої можливої кількості ходів. Якщо таких розв’язків кілька, підійде будь-який.
class-any-solution = Підійде будь-який розв’язок, не обов’язково найкоротший.
class-any-square = Якщо розв’язків кілька, підійде будь-який.
class-if-solved = Якщо ходи не потрібні, нічого не виводьте.
class-if-unsolvable = Якщо розв’язку немає, виведіть лише `No solution`.
class-duel-output = Обидва гравці грають якнайкраще. Виведіть результат для того, чия черга ходити: `win` (виграш), `draw` (нічия) або `loss` (програш). Після `win` чи `draw` виведіть пробіл і будь-який хід, що зберігає цей результат. Якщо гра вже закінчилася, виведіть лише результат для того, хто мав би ходити.
class-judge-name = Камінь, ножиці чи папір?
class-judge-story =
    Двоє гравців грають матчі в «камінь, ножиці, папір». У кожному раунді обидва одночасно показують один із трьох жестів. Камінь перемагає ножиці, ножиці — папір, а папір — камінь. Якщо жести однакові, раунд не виграє ніхто.
    Матч виграє той, хто виграв більше раундів. Визначте переможця кожного матчу.
class-judge-picture = Кожна стрілка вказує на жест, що програє.
class-judge-input = Перший рядок містить кількість матчів, від 1 до { $matches }. Кожен матч починається рядком із кількістю раундів, від 1 до { $rounds }. Далі на кожен раунд припадає рядок із жестами першого й другого гравців через пробіл. Жест — це латинська літера: `R` — камінь, `P` — папір, `S` — ножиці.
class-judge-output = Для кожного матчу виведіть окремий рядок: `Player 1`, `Player 2` або `TIE`, якщо обидва виграли порівну раундів.
class-judge-case-smallest = Один матч з одного раунду.
class-judge-case-same-throws = Ніхто не виграє жодного раунду.
class-judge-case-last-round = Останній раунд виграє той, хто програє матч.
class-judge-case-fresh-score = У кожному матчі рахунок треба починати спочатку.
class-judge-case-every-pair = Кожна з дев’яти пар жестів.
class-judge-case-largest = Найбільше матчів, і в кожному найбільше раундів.

## Marking

class-judge-right = Переможців усіх матчів визначено правильно.
class-judge-unreadable = У відповіді немає жодного рядка «Player 1», «Player 2» чи «TIE».
class-judge-wrong = У матчі { $number } має бути «{ $right }», а програма вивела «{ $said }».
class-judge-count = Матчів — { $expected }, а результатів виведено { $found }.
class-no-result = Відповідь має складатися зі слова win, draw або loss і, якщо потрібно, ходу.
class-wrong-result = Якщо ніхто не помилиться, результат — «{ $right }».
class-no-move = Результат правильний, але не вказано хід.
class-game-over = Результат правильний, але гра закінчилася, тож ходу немає.
class-wrong-move = Результат «{ $right }» правильний, але цей хід його не зберігає. Зберігають такі: { $best }.
class-too-slow = Програма витратила понад { $seconds } с процесорного часу.
class-waited = Програма простояла в очікуванні понад { $seconds } с.
class-too-much-memory = Програмі знадобилося понад { $most } МБ пам’яті.
class-too-much-output = Програма вивела понад { $most } МБ.
class-too-much-written = Програма записала забагато файлів або завеликі файли.
class-too-many-processes = Програма перевищила обмеження: процесів — { $processes }, потоків — { $threads }.
class-exited = Програма завершилася з кодом { $code }.
class-signalled = Програму зупинив сигнал { $signal }{ $signal ->
    [6] {""}: вона аварійно перервала себе
    [8] {""}: можливо, вона ділила на нуль
    [11] {""}: вона звернулася до чужої пам’яті або мала надто глибоку рекурсію
   *[other] {""}
}.
class-verdict = { $verdict ->
    [accepted] зараховано
    [not-shortest] не найкоротший
    [wrong] неправильно
    [unreadable] не вдалося прочитати
    [time-limit] забагато часу
    [memory-limit] забагато пам’яті
    [output-limit] завелика відповідь
    [crashed] аварійне завершення
   *[compile-error] помилка компіляції
}

## Submissions

class-skipped-link = { $file } пропущено: це посилання, або шлях веде за межі теки.
class-skipped-long-path = { $file } пропущено: шлях задовгий.
class-skipped-deep-archive = { $file } у теці { $folder } пропущено: цей архів лежить у двох інших. Розпакуйте зовнішній архів, щоб його було прочитано.
class-skipped-file = { $file } пропущено: це не програма відомою мовою.
class-bad-archive = Не вдається прочитати архів ({ $detail }).
class-too-large = Перевищено обмеження { $most } МБ.
class-too-many-files = Файлів більше, ніж дозволено: { $most }.
class-too-many-students = За один раз можна перевірити щонайбільше { $most } робіт.
class-no-programs = Тут немає програм мовами C, C++, Python, Java, Rust чи JavaScript.
class-no-files = Не здано жодного файлу.
class-no-source = Жоден із файлів не є програмою мовою C, C++, Python, Java, Rust чи JavaScript: { $files }.
class-many-programs = Тут кілька програм: { $files }. Лишіть одну або назвіть потрібну «main».
class-no-main = У жодному класі немає методу main.
class-build-failed = Програма не компілюється. { $said }
class-build-too-large = Компіляція програми потребує забагато часу, пам’яті або місця на диску.
class-no-tool = Для програм мовою { $language } потрібен «{ $tool }», якого на цьому комп’ютері не встановлено.
class-tool-fails = На цьому комп’ютері { $tool } не може зібрати й запустити навіть порожню програму мовою { $language }. { $said }
class-no-command = На цьому комп’ютері немає програми «{ $command }».
class-cannot-run = Цей комп’ютер не може запустити програму. { $cause }

## Confinement

cli-help-unconfined = Запускати програми з вашими правами; лише для коду, якому ви довіряєте
class-no-scratch = Не вдається створити тимчасову теку. { $cause }
class-cannot-confine = У цій системі програми не можна ізолювати, тож жодну не запущено. { $cause } Якщо ви довіряєте їм усім, додайте --unconfined.
class-only-linux = Для цього потрібен Linux на x86-64 або ARM64.
class-kernel-refuses = Для цього потрібен Linux 5.13 або новіший із Landlock і seccomp. Сталася помилка: { $cause }.
class-confined = Програми ізольовано засобами Landlock і seccomp. Вони можуть читати лише власні файли, засоби своєї мови й системні файли, писати лише в тимчасову теку й не мають доступу до мережі та інших процесів. Обмежено час, пам’ять, обсяг відповіді, кількість процесів ({ $processes }) і потоків ({ $threads }).
class-unconfined = Програми не ізольовано: вони можуть читати й змінювати ваші файли та користуватися мережею. Час, пам’ять, обсяг відповіді й кількість процесів обмежено, доки програма не вийде зі своєї групи процесів.
class-unconfined-unmeasured = Програми не ізольовано: вони можуть читати й змінювати ваші файли та користуватися мережею. Обмежено лише час і обсяг відповіді.

## grade

cli-about-grade = Зібрати програми учнів, запустити їх на тестах завдання й оцінити
cli-help-task = Тека, яку створила команда «ihroteka assignment»
cli-help-submissions = Файл із кодом, тека з такими файлами чи теками учнів, архів zip або exec:КОМАНДА; попереду можна дописати ІМ’Я=
cli-help-csv = Записати результати як електронну таблицю
cli-help-grade-report = Записати в цю теку сторінку класу й сторінку кожного учня
cli-help-grade-time-limit = Секунди процесорного часу на тест (типово — як у завданні)
cli-help-grade-memory-limit = Мегабайти пам’яті на тест (типово — як у завданні)
class-not-csv = { $file }: назва таблиці має закінчуватися на .csv.
class-progress-building = Збирання
class-progress-running = Запуск тестів
class-ungraded = { $why } Учні в цьому не винні. Робіт, що лишилися без оцінки: { $count }.
class-not-graded = не оцінено
class-not-graded-because = Цю програму не оцінено, і вашої вини в цьому немає. { $cause }
class-result = { $score }%, пройдено тестів: { $passed } із { $tests }
class-seconds = { $seconds } с
class-smallest-is = Найменший непройдений тест — { $name }.
class-smallest-failure = Найменший непройдений тест: { $name }
class-board-start = Позиція з тесту.
class-board-before = Позиція перед неправильним ходом номер { $step }.
class-board-after = Позиція, до якої приводить ваша відповідь.
class-printed = Ваша програма вивела
class-right-answer = Одна з правильних відповідей
class-error-output = Її повідомлення про помилки
class-compiler-said = Повідомлення компілятора
class-all-tests = Усі тести
class-what-went-wrong = Що пішло не так
class-overview = Оцінено програм: { $graded }. Середній результат — { $mean }%. Пройшли всі тести: { $perfect }.
class-at-home = Щоб перевірити себе вдома, попросіть теку завдання й виконайте:
class-head-student = учень
class-head-score = результат, %
class-head-passed = пройдено
class-head-tests = тестів
class-head-test = тест
class-head-why = пояснення
class-head-failure = найменший непройдений тест
class-right-but-crashed = Відповідь правильна, але програма має ще й завершитися з кодом 0. { $why }
class-file-run = Запущено файл { $file }.
cli-cannot-draw = Не вдається створити PDF ({ $detail }).
cli-about-worksheet = Створити головоломки й записати їх у PDF для друку
cli-help-games = Ігри, що чергуються на сторінці
cli-help-worksheet-output = Файл PDF із головоломками
cli-help-answers = Файл PDF із відповідями
cli-help-names = Список класу; кожен учень отримає свої головоломки
cli-help-worksheet-count = Кількість головоломок; якщо є список, то для кожного учня (типово — одна сторінка)
cli-help-per-page = Кількість головоломок на сторінці (типово 4)
cli-help-difficulty = easy, medium, hard або rising — від легких до складних (типово rising)
cli-help-worksheet-set = Задати налаштування в усіх іграх, де воно є, або в одній як ГРА.КЛЮЧ=ЗНАЧЕННЯ; можна повторювати
cli-help-course = Надрукувати уроки з курсів цих ігор як зошит
cli-help-paper = a4 або letter (типово a4)
cli-help-colour = Розфарбувати головоломки для кольорового принтера
cli-help-site = Адреса сайту Ігротеки; тоді кожна головоломка матиме QR-код
cli-help-worksheet-seed = Номер набору (типово — новий)
cli-worksheet-not-on-paper = У гру { $game } не можна грати на папері. Підходять такі ігри: { $games }.
cli-worksheet-no-setting = Жодна з цих ігор не має налаштування «{ $setting }». Їхні налаштування покаже «ihroteka list».
cli-worksheet-missing-letters = У шрифті немає деяких літер імені «{ $name }», тож замість них будуть рамки. Їх може надрукувати сторінка друку на сайті.
cli-worksheet-not-pdf = { $file }: назва файлу має закінчуватися на .pdf.
cli-worksheet-same-file = Для відповідей потрібен окремий файл.
cli-worksheet-written = { $file }: { $pages ->
    [one] { $pages } сторінка
    [few] { $pages } сторінки
   *[many] { $pages } сторінок
}
cli-worksheet-seed = Щоб знову створити цей самий набір, додайте --seed { $seed }.
