## Розбір

coach-no-review = Партії гри «{ $game }» не можна розібрати. Їх можна переглянути.
coach-no-review-of-part = Цей урок має власну мету, тож його не можна розібрати. Його можна переглянути.
coach-too-long = Партію, довшу за { $most } ходів, розібрати не можна.
coach-best = { $exact ->
    [0] схоже, найкращий
   *[1] найкращий
}
coach-wasteful = { $exact ->
    [0] схоже, марнує
   *[1] марнує
} { $wasted } { $wasted ->
    [one] хід
    [few] ходи
   *[many] ходів
}
coach-dead-end = веде в глухий кут
coach-still-dead-end = уже глухий кут
coach-mended = виправляє помилку
coach-already-lost = { $exact ->
    [0] схоже, вже програно
   *[1] уже програно, якщо суперник не помилиться
}
coach-win-to-draw = { $exact ->
    [0] схоже, була перемога, а тепер нічия
   *[1] була перемога, а тепер нічия
}
coach-win-to-loss = { $exact ->
    [0] схоже, була перемога, а тепер поразка
   *[1] була перемога, а тепер поразка
}
coach-draw-to-loss = { $exact ->
    [0] схоже, була нічия, а тепер поразка
   *[1] була нічия, а тепер поразка
}
coach-unknown = оцінити не вдалося
coach-by-method = за методом
coach-detour = відступ від методу
coach-same-detour = ще один відступ на тому самому кроці
coach-summary-method = Ви розв’язали за методом{ $detours ->
    [0] , без жодного відступу
   *[other] {" "}(кроків із відступами: { $detours })
}. Найдорожчий крок — «{ $stage }»: він додав { $cost } { $cost ->
    [one] хід
    [few] ходи
   *[many] ходів
}.
coach-summary-none-found = Помилок не знайдено.
coach-mistakes-kept = Найбільші помилки з’являться серед уроків, щоб ви спробували ще раз.
coach-solver-says = З нього починається найкращий розв’язок.
coach-summary = Найкращих ходів: { $best }. Марних: { $wasteful }. Програшних: { $losing }.
coach-summary-flawless = Жодної помилки.
coach-summary-nothing = Жоден хід не міг змінити результату.
coach-summary-guesses = Деякі оцінки — здогади, а не доведення.
coach-review = Розбір
coach-replay = Перегляд
coach-try-again = Спробувати звідси
coach-better = Краще: { $step }.
coach-chart-distance = Ходів до мети
coach-chart-value = { $exact ->
    [0] Імовірний результат
   *[1] Перемога, нічия чи поразка, якщо ніхто не помилиться
}

## Статистика

coach-statistics = Статистика
coach-no-results = Ще не закінчено жодної гри.
coach-too-many-results = З ними ваші результати перевищили б дозволені { $most } МБ, тож нічого не додано.
coach-not-a-result = Це не результат гри. Імпортуйте файл, експортований з Ігротеки.
coach-imported = { $count ->
    [0] Нових результатів немає.
    [one] Додано { $count } новий результат.
    [few] Додано { $count } нові результати.
   *[many] Додано { $count } нових результатів.
}
coach-newer-results = Результатів із новішої Ігротеки: { $count }. Їх збережено, але не враховано.
coach-damaged-results = Пошкоджених результатів: { $count }. Їх не враховано.
coach-results = Результати
coach-results-to-delete = Переглянути чи видалити результати
coach-delete-all = Видалити всі
coach-delete-result = Видалити цей результат назавжди?
coach-delete-results = Видалити всі ваші результати в цій грі назавжди?
coach-classic = Класичні налаштування
coach-given-up = Не дограно · { $figure }
coach-with-help = з допомогою
coach-played = Зіграно
coach-won = Перемог
coach-best-score = Найбільше очок
coach-best-time = Найкращий час
coach-fewest-moves = Найменше ходів
coach-over-par = Зайвих ходів за гру
coach-streak = Перемог поспіль
coach-streak-value = { $now } (рекорд — { $best })
coach-decimal = { $whole },{ $tenths }
coach-trend = { $measure ->
    [score] Очки в останніх іграх
    [over-par] Зайві ходи в останніх іграх
    [moves] Ходи в останніх іграх
   *[won] Перемоги в останніх іграх
}
coach-best-is-score = Ваш рекорд: { $score }.
coach-best-is-time = Ваш найкращий час: { $time }.
coach-new-best-score = Новий рекорд! Попередній — { $old }.
coach-new-best-time = Новий найкращий час! Попередній — { $old }.
coach-in-a-row = { $count } { $count ->
    [one] перемога
    [few] перемоги
   *[many] перемог
} поспіль.

## Головоломка дня

coach-daily = Головоломка дня
coach-daily-line = Ігротека { $date } · { $game } · { $solved ->
    [0] не розв’язано
   *[1] розв’язано
} за { $moves } { $moves ->
    [one] хід
    [few] ходи
   *[many] ходів
}{ $par ->
    [0] {""}
   *[other] {" "}(мінімум — { $par })
} · { $time }{ $assisted ->
    [0] {""}
   *[1] {" "}· з допомогою
}
