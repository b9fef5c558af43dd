constellations-name = Сузір’я
constellations-other-names = зорі, зірки, небо, зодіак, астрономія
constellations-about = Вивчіть усі 88 сузір’їв за справжнім розташуванням зір.
constellations-goal = Упізнайте десять сузір’їв за їхніми зорями.
constellations-rules =
    Сузір’я намальовано так, як його видно із Землі: яскравіші зорі більші, і кожна має свій колір. Назвіть його: виберіть одну з чотирьох відповідей або введіть назву українською, англійською чи латиною. Дрібні описки не страшні.
    У грі десять запитань, і кожна правильна відповідь дає очко. Ті, у яких ви помилилися, повертатимуться частіше. Погортайте атлас до першої відповіді: потім це вже вважається допомогою.
    На вищих рівнях зникають лінії, а далі сузір’я ще й повернуте та оточене сусідами.
constellations-controls = Натисніть відповідь чи її номер або введіть назву й Enter. 0 відкриває атлас.
constellations-touch = Торкніться назви. Спершу їх можна роздивитися в атласі.
constellations-notation = У позиції кожне запитання має свій рядок: сузір’я, чотири варіанти й кут, наприклад «orion leo orion crux ursa-major 40». Хід — це назва або next.
constellations-setting-answers = Відповіді
constellations-setting-region = Небо
constellations-value-lines = з лініями
constellations-value-stars = без ліній
constellations-value-sky = серед сусідів
constellations-value-choice = одна з чотирьох
constellations-value-typed = вводити назву
constellations-value-all = усі 88
constellations-value-north = північне
constellations-value-south = південне
constellations-value-zodiac = зодіак

constellations-unknown = Сузір’я «{ $text }» немає. Спробуйте ще: це не помилка.
constellations-ambiguous = Це може бути { $one } або { $other }. Введіть назву ще раз.
constellations-not-offered = Серед чотирьох відповідей такої немає ({ $name }).
constellations-answer-first = Спершу назвіть це сузір’я.
constellations-answered = Відповідь уже дано. Переходьте далі.
constellations-bad-question = Запитання — це сузір’я, чотири різні варіанти (серед них і воно) та кут, менший за 360.
constellations-too-many = У грі може бути від 1 до { $most } запитань.

constellations-ask = Що це за сузір’я?
constellations-ask-middle = Яке сузір’я посередині?
constellations-prompt = Назва
constellations-description = Фігура { $hemisphere ->
    [north] на північному небі
    [south] на південному небі
   *[equator] на небесному екваторі
}. Зір у ній: { $stars }.
constellations-right = Так! Це { $name }.
constellations-wrong = Ні, це { $name }.
constellations-brightest = Найяскравіша зоря: { $star }.
constellations-hemisphere = { $hemisphere ->
    [north] Північна півкуля.
    [south] Південна півкуля.
   *[equator] На екваторі, в обох півкулях.
}
constellations-season = Вечори { $season ->
    [winter] з грудня по лютий (у нас зима)
    [spring] з березня по травень (у нас весна)
    [summer] з червня по серпень (у нас літо)
   *[autumn] з вересня по листопад (у нас осінь)
}.
constellations-question = Запитання
constellations-atlas = Атлас
constellations-to-atlas = До атласу
constellations-triumph = { $right } із { $count }!
constellations-next = Далі
constellations-previous = Назад
constellations-leaf = На 10 далі
constellations-close = До гри

constellations-hint = В атласі така фігура — це { $ukrainian }: { $stars } { $stars ->
    [one] зоря
    [few] зорі
   *[many] зір
}, { $bright ->
    [0] усі тьмяні
   *[other] яскравих — { $bright }
}.
constellations-hint-next = Переходьте до наступного запитання.
