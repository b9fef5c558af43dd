word-guess-name = Відгадай слово
word-guess-other-names = шибениця, вгадай слово, поле чудес
word-guess-about = Відгадайте слово, доки не луснули всі кульки.
word-guess-goal = Відгадайте всі літери задуманого слова.
word-guess-rules =
    Задумано слово: замість кожної літери стоїть риска. Назвіть літеру. Якщо вона є у слові, то з’явиться на всіх своїх місцях. Якщо ні — лусне одна з ваших 15 кульок.
    Відгадайте все слово, доки є кульки: скільки їх лишиться, стільки й очок. За повторену літеру кулька не лускає. Г і Ґ, Е і Є, И, І, Ї та Й — різні літери, а апостроф видно одразу.
    Щоб було складніше, візьміть менше кульок. Учитель може задати власний список слів у налаштуваннях.
word-guess-controls = Введіть літеру або натисніть її на екрані.
words-touch = Торкніться літери. За кожен промах лускає кулька.
word-guess-notation = Позиція — це задумане слово, за бажанням із theme=animals і tried=а,о. Хід — це літера.

words-setting-theme = Тема
words-setting-points = Кульки
words-setting-words = Власні слова
words-value-any = будь-яка
words-value-animals = тварини
words-value-birds = птахи
words-value-bugs = комашня
words-value-sea = на воді
words-value-plants = ліс і квіти
words-value-harvest = сад і город
words-value-food = їжа
words-value-kitchen = на кухні
words-value-home = оселя
words-value-clothes = одяг
words-value-body = тіло
words-value-people = люди
words-value-school = навчання
words-value-sports = спорт та ігри
words-value-arts = мистецтво
words-value-travel = у дорозі
words-value-town = у місті
words-value-nature = природа
words-value-science = наука
words-value-tools = інструменти
words-value-tales = казки і свята

words-not-a-letter = «{ $text }» — не хід. Назвіть одну літеру.
words-repeated = Літеру { $letter } ви вже називали. Кулька ціла.
words-wrong-alphabet = Літера { $letter } з іншої абетки. Перемкніть клавіатуру на { $language ->
    [uk] українську
   *[en] англійську
}.
words-mixed-alphabets = У слові «{ $word }» змішано дві абетки. Наберіть «{ $letter }» ще раз в іншій розкладці.
words-not-a-word = У слові «{ $word }» є «{ $letter }», а це не українська й не англійська літера.
words-bad-length = Слово «{ $word }» повинно мати від { $least } до { $most } літер.
words-bad-position = «{ $text }» тут зайве. Позиція — це одне слово, за бажанням із theme=animals і tried=а,о.
words-json-object = З об’єкта JSON не видно, де в ньому слова. Дайте їх звичайним масивом.
words-empty-list = У списку немає жодного слова.
words-none-usable = У списку немає жодного слова, придатного для гри. { $cause } Пишіть кожне слово з нового рядка або розділяйте слова комами.
words-read = Прочитано слів: { $count }.{ $skipped ->
    [0] {""}
   *[other] {" "}Пропущено записів: { $skipped }.
}
words-skipped = { $cause } Пропущено.
words-more-notes = Не показано зауважень: { $count }.
words-phrase = «{ $text }» — не одне слово, а кілька.
words-long-row = У рядку «{ $text }» більше клітинок, ніж у заголовку.
words-open-quote = Лапки поєднують цей рядок із наступними. Перевірте, чи закрито їх там, де треба.
words-named-column = Слова взято зі стовпця { $number } — «{ $text }».
words-guessed-column = Слова взято зі стовпця { $number }, що починається з «{ $text }». Щоб вибрати інший, дайте йому заголовок «слово».
words-all-columns = Прочитано всі стовпці. Щоб вибрати один, дайте йому заголовок «слово».
words-split-at-spaces = Слова розділено за пробілами. Якщо у списку є словосполучення, розділіть записи комами або пишіть кожен з нового рядка.

words-balloons = Кульки
words-begin = Назвіть літеру.
words-verdict = { $count ->
    [0] Літери { $letter } немає. Кулька луснула!
    [1] Так, літера { $letter } є.
    [few] Так, літера { $letter } є аж { $count } рази!
   *[many] Так, літера { $letter } є аж { $count } разів!
}
words-answer = Задумане слово — «{ $word }».
words-blank = пропуск
words-description = Слово: { $letters }. Лишилося кульок: { $points }.

words-hint-most = Спробуйте { $letter }: слів, що підходять, — { $fitting }, і в { $having } з них є ця літера.
words-hint-only = Спробуйте { $letter }: зі списку підходить лише одне слово, і в ньому є ця літера.
words-hint-common = Спробуйте { $letter }: жодне слово зі списку не підходить, а ця літера найчастіша з решти.
