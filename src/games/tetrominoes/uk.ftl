tetrominoes-name = Тетраміно
tetrominoes-other-names = тетріс, тетрис, тетроміно, кубики
tetrominoes-about = Повертайте фігури, що падають, і заповнюйте ряди — дедалі швидше.
tetrominoes-goal = Заповнюйте ряди, щоб вони зникали, і не дайте купі дорости до верху.
tetrominoes-rules =
    У склянку падають фігури з чотирьох квадратиків. Рухайте й повертайте їх, щоб заповнювати ряди: повний ряд зникає, а все над ним опускається. Гра закінчується, коли нова фігура не вміщується.
    Кожна покладена фігура дає 10 очок. Один, два, три чи чотири ряди за раз додають 100, 300, 500 чи 800. Усе це множиться на рівень, який зростає щодесять рядів і пришвидшує падіння.
    Контур показує, куди впаде фігура. Коли вона ляже, у вас є пів секунди, щоб її посунути чи повернути. Кожну фігуру можна один раз відкласти в запас або обміняти на відкладену.
    Ви отримуєте бонус, якщо кілька фігур поспіль прибирають ряди, якщо двічі поспіль прибираєте чотири ряди, вкручуєте фігуру T в тісне місце або спорожнюєте склянку.
tetrominoes-controls = ← і → рухають, ↑ або X повертає, Z повертає назад, ↓ опускає, пробіл кидає, C відкладає. Пальцем чи мишею: тягніть, щоб рухати, торкніться, щоб повернути, змахніть униз, щоб кинути, або вгору, щоб відкласти.
tetrominoes-touch = Ведіть пальцем будь-де, щоб рухати фігуру, і торкніться, щоб повернути. Змахніть униз, щоб кинути її, або вгору, щоб відкласти.
tetrominoes-notation = Позиція має рядки «piece» (літера фігури, повороти, стовпець і ряд її рамки, від 0), «next», «hold», «rows» і «score», а далі «well» та ряди склянки: крапка — порожньо, літера або # — зайнято, * — фігура, що падає. Ходи: left, right, cw, ccw, down, drop і hold.

tetrominoes-setting-speed-up = Рівень зростає
tetrominoes-setting-goal = Рядів до перемоги
tetrominoes-setting-pieces = Порядок фігур
tetrominoes-setting-preview = Наступних фігур
tetrominoes-setting-hold = Запас
tetrominoes-setting-ghost = Контур падіння
tetrominoes-setting-repeat-delay = Повтор після, 1/60 с
tetrominoes-setting-repeat-every = Крок повтору, 1/60 с
tetrominoes-setting-spins = Очки за Т-спін
tetrominoes-value-classic = класичні
tetrominoes-value-guideline = сучасні
tetrominoes-value-endless = без кінця
tetrominoes-value-bag = наборами по сім
tetrominoes-value-random = навмання

tetrominoes-bad-row = «{ $text }» — не ряд. Напишіть десять клітинок, не всі зайняті: крапку для порожньої, # або I, J, L, O, S, T, Z для решти.
tetrominoes-piece-outside = Фігура виходить за межі склянки.
tetrominoes-no-room = { $step ->
    [left] Ліворуч немає місця.
    [right] Праворуч немає місця.
    [down] Фігура вже лежить.
   *[turn] Для повороту немає місця.
}
tetrominoes-held = Спершу покладіть цю фігуру, тоді можна буде відкласти знову.
tetrominoes-no-hold = Запас вимкнено в налаштуваннях.

tetrominoes-next = Далі
tetrominoes-in-hold = Запас
tetrominoes-rows = Ряди
tetrominoes-pieces = Фігури
tetrominoes-grey-rows = Сірі ряди
tetrominoes-at-once = Рядів за раз
tetrominoes-key-left = ліворуч
tetrominoes-key-right = праворуч
tetrominoes-key-down = нижче
tetrominoes-key-cw = поворот
tetrominoes-key-ccw = назад
tetrominoes-key-drop = кинути
tetrominoes-key-hold = запас
tetrominoes-fill = Заповнюйте ряди без прогалин.
tetrominoes-gestures = Ведіть пальцем. Дотик повертає, змах униз кидає.
tetrominoes-triumph = { $rows } { $rows ->
    [one] ряд
    [few] ряди
   *[many] рядів
}!
tetrominoes-danger = Обережно: купа майже вгорі!
tetrominoes-cleared = { $rows ->
    [1] Є ряд!
    [2] Два ряди!
    [3] Три ряди!
   *[4] Чотири за раз!
} +{ $points }
tetrominoes-spin = Т-спін! +{ $points }
tetrominoes-mini-spin = Малий Т-спін! +{ $points }
tetrominoes-emptied = Склянка порожня! +{ $points }
tetrominoes-combo = { $praise } Серія ×{ $combo }
tetrominoes-level-up = Рівень { $level }.
tetrominoes-summary = Прибрано рядів: { $rows }. Досягнуто рівня { $level }.
tetrominoes-description = Фігура { $kind } над стовпцями від { $left } до { $right }. Висота стовпців: { $heights }.

tetrominoes-hint = { $step ->
    [left] Посуньте ліворуч
    [right] Посуньте праворуч
    [cw] Поверніть
    [ccw] Поверніть назад
    [down] Опустіть
    [hold] Замініть фігуру
   *[drop] Кидайте
}. { $place }
tetrominoes-place = { $width ->
    [1] У стовпці { $left }
   *[other] У стовпцях { $left }–{ $right }
} фігура { $outcome }
tetrominoes-why-rows = прибирає { $rows ->
    [one] ряд
   *[other] { $rows } ряди
}.
tetrominoes-why-even = лягає без нових дірок.
tetrominoes-why-least-harm = лишає дірку, зате на купі можна будувати далі.

tetrominoes-technique-fill = Заповніть прогалину
    .nudge = Який ряд майже повний? Чи завершить його ця фігура?
    .idea = Фігура лягає на позначені клітинки без повороту, а повний ряд зникає.
tetrominoes-technique-turn = Поверніть фігуру
    .nudge = Уявіть фігуру повернутою. Чи зможе вона тоді завершити ряд?
    .idea = Вона має повторити форму позначених клітинок. Тоді підведіть її до них.
tetrominoes-technique-flat = Будуйте рівно
    .nudge = Куди ця фігура ляже, не лишивши дірок?
    .idea = На позначених клітинках фігура не лишить нових дірок. На низьку рівну купу легко лягає більшість фігур.
tetrominoes-technique-hold = Запас
    .nudge = Може, інша фігура тут корисніша за цю?
    .idea = Відкладіть цю фігуру на потім. Та, що з’явиться натомість, ляже на позначені клітинки.
tetrominoes-technique-tuck = Підсуньте під виступ
    .nudge = Чи є під виступом прогалина, куди фігура дістанеться збоку?
    .idea = Опустіть фігуру, але не кидайте. Щойно ляже, посуньте чи вкрутіть її в позначені клітинки.
tetrominoes-technique-dig = Розкопуйте
    .nudge = Знайдіть накриту дірку. Який ряд лежить над нею?
    .idea = На позначених клітинках фігура завершить ряд над діркою. Він зникне, і дірка відкриється.
tetrominoes-technique-shaft = Колодязь на чотири ряди
    .nudge = Який стовпець має бути порожнім, доки довга фігура не зможе прибрати чотири ряди?
    .idea = Будуйте рівно, а правий стовпець бережіть для довгої фігури. Цю кладіть на позначені клітинки.
tetrominoes-technique-t-spin = Т-спін
    .nudge = Бачите нішу у формі T, куди фігура не може просто впасти?
    .idea = Опустіть T, але не кидайте. Щойно ляже, вкрутіть її в позначені клітинки.
tetrominoes-technique-roof = Дашок для Т-спіну
    .nudge = Чого бракує прогалині у формі T, щоб вийшов Т-спін?
    .idea = На позначених клітинках фігура нависне над одним кутом прогалини й лишить прохід для T.
tetrominoes-technique-least-harm = Найменша шкода
    .nudge = Ця фігура незручна. Де вона заважатиме найменше?
    .idea = На позначених клітинках фігура лишить дірку. Не біда: якнайшвидше приберіть ряди над нею.

tetrominoes-chart = Висота купи
tetrominoes-review-good = Вдале місце
tetrominoes-review-sound = Нових дірок немає
tetrominoes-review-awkward = Фігура накриває дірку, але покласти її було важко
tetrominoes-review-hole = Фігура накриває дірку
tetrominoes-review-tower = Виросла вежа, хоча купа могла лишитися низькою
tetrominoes-review-blocks = Фігура затуляє місце, де з’являються нові
tetrominoes-after-swap = Замініть фігуру так само, але покладіть її інакше. { $place }
