memory-dots-name = Точки на пам’ять
memory-dots-other-names = пам’ять, запам’ятай, крапки
memory-dots-about = Стежте, як з’являються точки, і вкажіть їх у тому самому порядку.
memory-dots-goal = Вкажіть точки в тому порядку, у якому вони з’явилися.
memory-dots-rules =
    Точки з’являються одна за одною, і кожна співає свою ноту. Коли з’являться всі, вкажіть їх у тому самому порядку.
    Правильний раунд дає 10 очок за кожну точку, а наступний має на точку більше й іде трохи швидше. Помилка забирає сердечко, і раунд повторюється. Три помилки закінчують гру, а щоб перемогти, заповніть поле всіма двадцятьма точками.
    Хочете важче — задайте нові місця щораунду або виберіть «складно»: тоді видно лише по одній точці.
memory-dots-controls = Торкніться точки чи клацніть її, введіть її позначку (наприклад, b2) або дійдіть до неї стрілками й натисніть Enter.
memory-dots-touch = Запам’ятайте, як з’являються точки, і торкніться їх у тому самому порядку.
memory-dots-notation = Поле має клітинки від a1 до e4. «dots» перелічує видимі точки за місцем, «lit» — та, що з’явилася щойно, «done» — уже вказані. Ходи: start і клітинка точки.
memory-dots-setting-first-dots = Точок спочатку
memory-dots-setting-places = Місця щораунду
memory-dots-value-kept = ті самі
memory-dots-value-new = нові

memory-dots-no-dot = На { $cell } немає точки.
memory-dots-already = Цю точку ви вже вказали.
memory-dots-start-first = Почніть із ходу start.
memory-dots-wait = Зачекайте, доки з’являться всі точки.

memory-dots-dots = Точки
memory-dots-lives = Життя
memory-dots-start = Почати
memory-dots-ready = Натисніть Enter або розбудіть точку дотиком.
memory-dots-wake = Розбудіть точку дотиком.
memory-dots-watch = Дивіться й запам’ятовуйте…
memory-dots-appears = Точка на { $cell }.
memory-dots-your-turn = Ваша черга. Яка точка була першою?
memory-dots-go-on = { $done } із { $count }. Яка наступна?
memory-dots-right = { $count ->
    [one] Правильно!
   *[other] Усі { $count } правильно!
}
memory-dots-wrong = Не ця: точка номер { $number } була на { $cell }.
memory-dots-order = Не ця. Порядок був такий.
memory-dots-triumph = Оце пам’ять!
memory-dots-summary = Ваш найдовший ланцюжок: { $count } { $count ->
    [one] точка
    [few] точки
   *[many] точок
}.
memory-dots-description = { $count ->
    [0] Поле порожнє.
   *[other] Точки, за місцем: { $cells }.
}

memory-dots-hint-start = Почніть і стежте, де з’являється кожна точка.
memory-dots-hint-next = Точка номер { $number } з’явилася на { $cell }.
memory-dots-hint-watch = Дивіться й подумки з’єднуйте точки в стежку.
