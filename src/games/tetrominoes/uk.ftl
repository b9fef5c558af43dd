tetrominoes-name = Тетраміно
tetrominoes-other-names = тетріс, тетрис, тетроміно, кубики
tetrominoes-about = Повертайте фігури, що падають, і заповнюйте ряди — дедалі швидше.
tetrominoes-goal = Заповнюйте ряди, щоб вони зникали, і не дайте купі дорости до верху.
tetrominoes-rules =
    У склянку падають фігури з чотирьох квадратиків. Рухайте й повертайте їх, щоб заповнювати ряди: повний ряд зникає, а все над ним опускається. Гра закінчується, коли нова фігура не вміщується.
    Кожна покладена фігура дає 10 очок. Один, два, три чи чотири ряди за раз додають 100, 300, 500 чи 800. Усе це множиться на рівень, який зростає щодесять рядів і пришвидшує падіння.
    Контур показує, куди впаде фігура. Коли вона ляже, у вас є пів секунди, щоб її посунути чи повернути. Кожну фігуру можна один раз відкласти в запас або обміняти на відкладену.
    Додаткові очки дають серія фігур, що прибирають ряди, чотири ряди двічі поспіль, фігура T, вкручена в тісне місце, і спорожнена склянка.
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
} — { $reason }
tetrominoes-why-rows = так { $rows ->
    [one] зникне ряд
   *[other] зникнуть { $rows } ряди
}.
tetrominoes-why-even = так купа буде низька й без прогалин.
tetrominoes-why-least-harm = прогалина лишиться, зате купа буде рівна.
