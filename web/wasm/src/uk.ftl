## The camera

web-camera = Камера
web-camera-start = Грати з камерою
web-camera-stop = Вимкнути камеру
web-camera-private = Зображення не залишає цього пристрою.
web-camera-asking = Дозвольте сторінці ввімкнути камеру.
web-camera-loading = Завантажуємо модель руки…
web-camera-waiting = Покажіть одну руку, і почнеться відлік.
web-camera-idle = Відлік почнеться разом із грою.
web-camera-counting = Покажіть жест на рахунок «три».
web-camera-chosen = Комп’ютер уже обрав. Покажіть жест на рахунок «три».
web-camera-now = Показуйте!
web-camera-not-sure = Жест не вдалося розпізнати. Переграємо раунд.
web-camera-thrown = Ваш жест: { $text }.
web-camera-no-shape = Незрозуміло
web-camera-trick = Ось у чому фокус: на цьому кадрі робот побачив «{ $text }» і відповів за { $count } мс.
web-camera-frame = Кадр, на якому розпізнано ваш жест
web-camera-ms = { $count } мс
web-camera-refused = Немає дозволу на камеру. Надайте його в налаштуваннях браузера для цього сайту або грайте кнопками.
web-camera-missing = Камери не знайдено. Під’єднайте її або грайте кнопками.
web-camera-busy = Камера не вмикається: можливо, її зайняла інша програма. Кнопки працюють і без неї.
web-camera-lost = Камера вимкнулася. Кнопки працюють і без неї.
web-camera-insecure = Браузер не дає цій сторінці камери: її адреса має починатися з https. Кнопки працюють і без камери.
web-camera-no-model = Модель руки не запустилася. Уперше для неї потрібен інтернет. Кнопки працюють і без неї. Причина: { $text }

## Every page

web-name = Ігротека
web-tagline = Класичні ігри та головоломки, що знають найкращий хід
web-licences = Ліцензії
web-footer = Працює без інтернету. Ваші ігри залишаються на цьому пристрої.
web-search = Знайти гру
web-kinds = Види ігор
web-nothing-found = Гри з такою назвою немає.
web-loading = Завантаження…
web-not-loaded = Ігри не завантажилися. Перевірте з’єднання й спробуйте ще раз.
web-worker-stopped = пошук не запустився. Перевірте з’єднання.
web-all-games = Усі ігри
web-close = Закрити
web-menu = Меню
web-language = Мова
web-theme = Тема
web-theme-auto = Автоматична
web-theme-light = Світла
web-theme-dark = Темна
web-sound = Звук
web-volume = Гучність
web-open-save = Відкрити гру або резервну копію

## Збережені ігри

web-unfinished = Не дограно
web-ended = Завершено
web-show-more = Показати ще
web-delete-save = Видалити: { $text }
web-back-up = Зберегти резервну копію
web-restore = Відновити з копії
web-backup-note = У резервній копії є всі ваші ігри, результати й параметри. Відновлення тут, на іншому пристрої чи в терміналі додає їх, і жодна гра не зникає.
web-not-persistent = Цей браузер може стерти ваші ігри, якщо ви не заходитимете близько тижня. Резервна копія їх збереже.

## A game

web-rules = Як грати
web-controls = Керування
web-hotkeys = Клавіші
web-hotkeys-note = Літера, потрібна самій грі, не працює як гаряча клавіша.
web-settings = Налаштування
web-settings-start = Почати нову гру
web-settings-usual = Класичні
web-settings-note = Поточна гра залишиться серед збережених.
web-less = Менше: { $text }
web-more = Більше: { $text }
web-own-value = свій варіант
web-long-list = Список задовгий, щоб показати його тут.
web-list-not-linked = Посилання передасть поточну гру, але не такий довгий список.
web-remove-list = Прибрати список
web-paste-list = Вставте список або відкрийте файл
web-open-file = Відкрити файл
web-board = Ігрове поле
web-legend = Позначення
web-buttons = Кнопки на екрані
web-commands = Команди
web-whole-board = Показати все поле
web-paused = Пауза
web-resume = Продовжити
web-stop = Зупинити
web-watch = Автогра
web-thinking = Думаю…
web-play-again = Грати ще
web-no-course = Ця гра не має уроків.
web-retries = Ваші помилки, які варто виправити
web-retry = Помилка { $count }
web-star-count = Зірок: { $text }
web-just-play = Просто грати
web-all-courses = Усі курси
web-whole-game = Грати звичайну гру
web-stars = { $count ->
    [0] Зірок ще немає
   *[other] Зірок: { $count } з трьох
}
web-levels-won = Уроків: { $text }
web-answer = Відповісти
web-key-space = Пробіл
web-share = Скопіювати посилання на цю гру
web-download = Зберегти у файл

## The coach

web-back-to-game = Назад до гри
web-reviewing = Аналізую ваші ходи…
web-your-move = Хід { $count }: «{ $text }»
web-move-verdict = Хід { $count }: { $text }
web-better = Краще: «{ $text }».
web-moves = Ваші ходи
web-previous = Попередній хід
web-next = Наступний хід
web-next-mistake = Наступна помилка
web-seek = Місце в партії
web-seek-value = Хід { $count } із { $text }
web-slower = Повільніше
web-faster = Швидше
web-speed = Швидкість
web-replay-play = Відтворити
web-export = Експорт
web-import = Імпорт
web-export-note = Файл переносить ваші результати на інший пристрій або до Ігротеки в терміналі.
web-results-not-saved = Сховище браузера заповнене або заблоковане, тож результати існують, лише доки відкрита ця вкладка. Експортуйте їх, щоб не втратити.
web-daily-solved = Розв’язано. Завтра буде нова.
web-daily-about = Однакова для всіх
web-share-result = Поділитися результатом
web-result-copied = Результат скопійовано.
web-copy-by-hand = Цей браузер не дозволяє сторінці копіювати. Виділіть рядок і скопіюйте його.

## Your own puzzle

web-own = Власна задача
web-position = Позиція
web-format = Запис
web-format-detected = визначити автоматично
web-read-as = Читати як { $text }
web-number = Котра позиція
web-goal = Мета: { $text }.
web-your-answer = Ваша відповідь
web-answer-about = Ходи або «Розв’язку немає»
web-open-answer = Відкрити відповідь
web-check = Перевірити
web-example = Приклад
web-unlisted = Список неповний. Ще ходів: { $count }.
web-arrange = Перетягніть фішку на інше місце або торкніться двох місць по черзі.
web-recolour = Торкніться двічі, щоб змінити колір.
web-solved-under = Умови гри й розв’язання
web-other-board = Почати з іншого поля
web-brushes = Пензлі
web-clear = Залити
web-play = Грати
web-solve = Розв’язати
web-solve-harder = Шукати довше
web-cancel = Скасувати
web-watch-solution = Переглянути розв’язок
web-best-moves = Найкращі ходи: { $text }
web-unsolvable = Розв’язку немає. { $why }
web-shortest = { $count ->
    [0] Задачу вже розв’язано.
    [one] Найкоротший розв’язок має { $count } хід.
    [few] Найкоротший розв’язок має { $count } ходи.
   *[many] Найкоротший розв’язок має { $count } ходів.
}
web-a-way = Розв’язок за { $count } { $count ->
    [one] хід
    [few] ходи
   *[many] ходів
}. Можливо, є й коротший.
web-lower-bound = Ходів потрібно щонайменше { $count }.
web-stop-search = Зупинити пошук
web-solutions = { $count ->
    [one] Є рівно { $count } розв’язок.
    [few] Є { $count } розв’язки.
   *[many] Є { $count } розв’язків.
}
web-solutions-at-least = Розв’язків щонайменше { $count }.
web-value-win = Той, чий хід, виграє, якщо не помилиться.
web-value-draw = Якщо ніхто не помилиться, буде нічия.
web-value-loss = Той, чий хід, програє, якщо суперник не помилиться.
web-value-unproven = Результат не доведено.
web-no-answer = Пошук вичерпав свій ліміт і не знайшов відповіді.

## Notifications and errors

web-link-copied = Посилання скопійовано.
web-link-in-address = Скопіюйте посилання з адресного рядка: воно веде на цю гру.
web-earlier-kept = Попередню гру збережено.
web-other-tab = Цю гру продовжили в іншій вкладці, і тут її оновлено.
web-not-saved = Сховище браузера заповнене або заблоковане, тож гра існує, лише доки відкрита ця вкладка. Щоб не втратити її, збережіть резервну копію.
web-save-set-aside = { $text } Цей файл збережено окремо.
web-file-too-large = Файл завеликий: межа — { $count } КБ.
web-file-unreadable = Не вдалося прочитати файл.
web-thinking-failed = Комп’ютер не зміг це обчислити: { $text }
web-try-again = Спробувати ще раз
web-crashed = Щось пішло не так. Оновіть сторінку, щоб продовжити з останнього збереження.
web-reload = Оновити
web-print = Друк завдань
web-print-games = Ігри
web-print-kind = Що друкувати
web-print-dealt = Нові головоломки
web-print-course = Уроки
web-print-difficulty = Складність
web-print-rising = Зростає
web-print-easy = Низька
web-print-medium = Середня
web-print-hard = Висока
web-print-count = Для кожного учня
web-print-per-page = На сторінці
web-print-names = Учні
web-print-names-help = По одному імені в рядку. Кожен учень отримає свій аркуш.
web-print-paper = Папір
web-print-colour = У кольорі
web-print-qr = QR-коди, що відкривають головоломки
web-print-settings = Розміри й правила
web-print-automatic = Автоматично
web-print-preview = Перегляд
web-print-sheets = Завдання
web-print-key = Відповіді
web-print-new-set = Інші головоломки
web-print-pages = Друкувати { $count ->
    [0] сторінки
    [one] { $count } сторінку
    [few] { $count } сторінки
   *[many] { $count } сторінок
}
