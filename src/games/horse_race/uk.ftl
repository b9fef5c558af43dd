horse-race-name = Кінні перегони
horse-race-other-names = іподром, скачки, коні, забіг
horse-race-about = Виберіть одного з трьох коней і вболівайте за нього до фінішу.
horse-race-goal = Виберіть коня, який прийде першим.
horse-race-rules =
    Виберіть одного з трьох коней і дивіться заїзд. Щосекунди жереб дає кожному коневі нову швидкість, тож лідер може змінитися перед самим фінішем. Ви перемагаєте, якщо ваш кінь перший. Усі доріжки однакові, а коли коні йдуть голова в голову, вирішує фотофініш.
    Мінлива траса вгорі має п’ять відрізків трьох видів: поле, гора й багно. Для кожного виду кінь має силу від 1 до 5 і біжить швидше там, де він сильніший. Виберіть коня, якому траса підходить.
    Щоб зіграти серію, задайте більше заїздів. Тоді двох інших коней беруть Сова й Лис. Перше місце дає 3 очки, друге — 1, останній заїзд дає вдвічі більше очок, а перемагає найбільша сума.
horse-race-controls = Натисніть 1, 2 чи 3 або вкажіть на коня. Під час заїзду підбадьорюйте його пробілом.
horse-race-touch = Торкніться коня, щоб вибрати його. Далі торкайтеся будь-де, щоб підбадьорити.
horse-race-notation = Позиція має рядки «race» і «points», а коли коня вибрано — ще «pick», «tick» і «horses»: скільки кожен пробіг із 30000. Мінлива траса додає «track» із п’яти слів flat, hill і mud, а для кожного коня — «strengths»: силу для кожного виду. Ходи: 1, 2, 3 і cheer.
horse-race-setting-races = Заїздів
horse-race-setting-track = Траса
horse-race-value-even = рівна
horse-race-value-varied = мінлива

horse-race-not-varied = Для цього рядка потрібне налаштування track=varied.
horse-race-pick-first = Спершу виберіть коня: 1, 2 або 3.
horse-race-too-late = Заїзд почався, тож коня вже не змінити.

horse-race-horse-1 = Каштан
horse-race-horse-2 = Сніжок
horse-race-horse-3 = Вогник
horse-race-owl = Сова
horse-race-fox = Лис
horse-race-race = Заїзд
horse-race-to-go = До фінішу
horse-race-metres = { $metres } м
horse-race-cheer = Уперед!
horse-race-tap-horse = Торкніться свого коня
horse-race-tap-cheer = Підбадьорюйте дотиком!
horse-race-choose = Який кінь прийде першим?
horse-race-choose-by-ground = Виберіть коня для траси вгорі. Більше число — швидший біг.
horse-race-ground-flat = поле
horse-race-ground-hill = гора
horse-race-ground-mud = багно
horse-race-track-is = Траса: { $track }.
horse-race-strengths = { $horse } ({ $lane }) має силу { $flat } у полі, { $hill } на горі та { $mud } у багні.
horse-race-again = { $result } Вибирайте знову.
horse-race-picked = Ваш кінь — { $horse }. Увага…
horse-race-final = Останній заїзд дає вдвічі більше очок. Увага…
horse-race-off = Руш!
horse-race-leads = Попереду { $horse }!
horse-race-home-straight = Фінішна пряма, попереду { $horse }!
horse-race-first = { $horse } фінішує першим!
horse-race-photo = Голова в голову! Фотофініш…
horse-race-by-a-nose = На знімку видно: перший — { $horse }!
horse-race-result = { $place ->
    [1] Ваш { $horse } переміг!
    [2] Переміг { $horse }, а ваш кінь другий.
   *[3] Переміг { $horse }, а ваш кінь третій.
}
horse-race-try-series = Задайте більше заїздів і позмагайтеся із Совою та Лисом.
horse-race-description = Каштан (1) пробіг { $first }% дистанції, Сніжок (2) — { $second }%, Вогник (3) — { $third }%.

horse-race-hint-pick = Кожен кінь виграє один заїзд із трьох, тож цей не гірший за інших.
horse-race-hint-wait = Просто дивіться: уболівати весело, але вирішує тільки удача.
horse-race-hint-watch = Просто дивіться: кожен кінь надолужує там, де він сильний.
horse-race-hint-favourite = Найкращі шанси має { $horse }: його сила на цій трасі — { $sum } = { $total }. В інших — { $second } і { $third }. Але й удача важить.

horse-race-technique-add-up = Порахуйте силу
    .nudge = Яких відрізків на цій трасі найбільше? Хто на них сильний?
    .idea = Додайте числа, що показують силу коня на кожному позначеному відрізку. Кінь із найбільшою сумою перемагає найчастіше.
