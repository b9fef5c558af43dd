matches-last-loses-name = Останній сірник програє
matches-last-loses-other-names = нім, гра Баше, палички, сірники
matches-last-loses-about = Беріть сірники по черзі й залиште останній суперникові.
matches-last-loses-goal = Змусьте суперника взяти останній сірник.
matches-last-loses-rules =
    На столі 100 сірників. Двоє гравців по черзі беруть від 1 до 10. Хто візьме останній сірник, той програє.
    { matches-rules-shared }
matches-last-loses-controls = { matches-controls }
matches-last-loses-notation = { matches-notation }

matches-last-wins-name = Останній сірник виграє
matches-last-wins-other-names = нім, гра Баше, палички, сірники
matches-last-wins-about = Беріть сірники по черзі й заберіть останній самі.
matches-last-wins-goal = Візьміть останній сірник.
matches-last-wins-rules =
    На столі 100 сірників. Двоє гравців по черзі беруть від 1 до 10. Хто візьме останній сірник, той виграє.
    { matches-rules-shared }
matches-last-wins-controls = { matches-controls }
matches-last-wins-notation = { matches-notation }

matches-rules-shared = Є правило, яке ніколи не підводить, і найсильніший суперник його знає. Шукайте його з кінця: з якою малою купкою ви б не хотіли залишитися? У налаштуваннях можна змінити купку, найбільший хід і те, хто починає.
matches-controls = Проведіть по сірниках у кінці купки або вкажіть на один, щоб узяти його й усі наступні. Можна також увести, скільки взяти.
matches-touch = Ходіть по черзі. Проведіть пальцем по останніх сірниках, щоб узяти їх, або торкніться числа.
matches-notation = Позиція — це кількість сірників, наприклад 100. Хід — скільки сірників узято.
matches-setting-pile = Сірників
matches-setting-most = Найбільше за хід

matches-bad-pile = Позиція — це одне число: скільки сірників лишилося, до { $most }.
matches-not-a-count = «{ $text }» — не хід. Напишіть, скільки сірників узяти: від 1 до { $most }.
matches-out-of-range = Можна взяти від 1 до { $most } сірників.
matches-too-many = { $count } — забагато. Беріть щонайбільше { $most } з кінця купки.
matches-none-swept = Там сірників немає. Беріть їх із кінця купки.
matches-foregone = Сірників так мало, що комп’ютер виграє першим ходом. Задайте більше ніж { $most } або ходіть першими.
matches-too-few = На столі лише { $left } { $left ->
    [one] сірник
    [few] сірники
   *[many] сірників
}.

matches-left = Лишилося
matches-description = На столі { $left } { $left ->
    [one] сірник
    [few] сірники
   *[many] сірників
}.
matches-how-many = { $turn } Скільки сірників узяти?
matches-take = Узяти { $count }
matches-took = { $taker } { $count }. { $turn }
matches-took-last = { $taker } останній сірник.
matches-taker = { $who ->
    [you] Ви взяли
    [computer] Комп’ютер узяв
    [first] Гравець 1 узяв
   *[second] Гравець 2 узяв
}
matches-remark = Узято { $count }, лишилося { $left }.

matches-hint-winning = Візьміть { $take } і залиште { $left }. Далі беріть стільки, щоб разом із суперником виходило { $stride }.
matches-hint-take-all = Заберіть усе, що лишилося ({ $take }): останній сірник ваш.
matches-hint-leave-one = Візьміть { $take } і залиште суперникові останній сірник.
matches-hint-losing = Коли сірників { $left }, проти бездоганної гри програє кожен хід. Візьміть 1 і дайте суперникові час помилитися.
matches-hint-forced = Лишився тільки останній сірник, і його доведеться взяти.
