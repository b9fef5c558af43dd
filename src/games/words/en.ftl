word-guess-name = Guess the Word
word-guess-other-names = hangman, balloons
word-guess-about = Find the hidden word before your balloons burst.
word-guess-goal = Find every letter of the hidden word.
word-guess-rules =
    A word is hidden, with a dash for each letter. Name a letter: if the word has it, it appears in all its places. If not, one of your 15 balloons bursts.
    Find the whole word before the last balloon is gone. The balloons left are your score. Repeating a letter costs nothing.
    For a harder game, start with fewer balloons. A teacher can supply a list of words in the settings.
word-guess-controls = Type a letter, or press it on the screen.
words-touch = Tap a letter. Each miss costs a balloon.
word-guess-notation = A position is the word to hide, and perhaps theme=animals and tried=a,e. A move is a letter.

words-setting-theme = Theme
words-setting-points = Balloons
words-setting-words = Your own words
words-value-any = any
words-value-animals = animals
words-value-birds = birds
words-value-bugs = bugs
words-value-sea = on the water
words-value-plants = plants
words-value-harvest = harvest
words-value-food = food
words-value-kitchen = kitchen
words-value-home = home
words-value-clothes = clothes
words-value-body = body
words-value-people = people
words-value-school = school
words-value-sports = sport and play
words-value-arts = arts
words-value-travel = travel
words-value-town = town
words-value-nature = nature
words-value-science = science
words-value-tools = tools
words-value-tales = tales and feasts

words-not-a-letter = “{ $text }” is not a move. Name one letter.
words-repeated = You have tried { $letter } already. That costs nothing.
words-wrong-alphabet = { $letter } is not in this word’s alphabet. Switch the keyboard to { $language ->
    [uk] Ukrainian
   *[en] English
}.
words-mixed-alphabets = “{ $word }” mixes two alphabets. Type its “{ $letter }” again on the other layout.
words-not-a-word = “{ $word }” has “{ $letter }”, which is not an English or Ukrainian letter.
words-bad-length = “{ $word }” must have from { $least } to { $most } letters.
words-bad-position = “{ $text }” does not belong here. A position is one word, and perhaps theme=animals and tried=a,e.
words-json-object = A JSON object does not show which of its parts are the words. Give a plain array of them.
words-empty-list = The word list has no words.
words-none-usable = The word list has no word that can be played. { $cause } Put each word on a line of its own, or commas between words.
words-read = Words read: { $count }.{ $skipped ->
    [0] {""}
   *[other] {" "}Entries skipped: { $skipped }.
}
words-skipped = { $cause } Skipped.
words-more-notes = Notes not shown: { $count }.
words-phrase = “{ $text }” is a phrase, not one word.
words-long-row = “{ $text }” has more cells than the header.
words-open-quote = A quote joins this line to the next ones. Check that it closes where it should.
words-named-column = The words are from column { $number }, “{ $text }”.
words-guessed-column = The words are from column { $number }, which begins with “{ $text }”. To choose another, head it “word”.
words-all-columns = Every column was read. To choose one, head it “word”.
words-split-at-spaces = Spaces were taken to separate words. Write commas or new lines between entries if some are phrases.

words-balloons = Balloons
words-begin = Name a letter.
words-verdict = { $count ->
    [0] There is no { $letter }. A balloon bursts!
    [one] Yes, there is one { $letter }.
   *[other] Yes, { $letter } is there { $count } times!
}
words-answer = The word is “{ $word }”.
words-blank = blank
words-description = The word: { $letters }. Balloons left: { $points }.

words-hint-most = Try { $letter }: it is in { $having } of the { $fitting } words that still fit.
words-hint-only = Try { $letter }: only one word of the list still fits, and it has that letter.
words-hint-common = Try { $letter }: no word of the list fits, and it is the commonest letter left.

words-technique-vowels = Vowels first
    .nudge = Which kind of letter does nearly every word need?
    .idea = A vowel is almost surely among the marked blanks, and there are only a few vowels to try.
    .why = Try { $letter }: no vowel has been found yet, and this one is likely.
words-technique-gap = A vowel in the gap
    .nudge = Try to say the word aloud. Is there a long stretch with no vowel?
    .idea = Four letters in a row are hard to say with no vowel, so there is probably one among the marked ones.
    .why = Try { $letter }: it is a likely vowel for the long gap.
words-technique-common = Common letters
    .nudge = Too few letters show for you to read the word. Which letters do you meet most often?
    .idea = Some consonants are in far more words than others. Try the common ones for the marked blanks, and leave the rare ones for later.
    .why = Try { $letter }: it is one of the commonest consonants.
words-technique-ending = A common ending
    .nudge = Look at the end of the word. How do words like this often end?
    .idea = Many words end in the same way. The marked letters look like part of such an ending.
    .why = Try { $letter }: it would help to make a common ending.
words-technique-theme = Using the theme
    .nudge = What is the theme? Which of its words are this long?
    .idea = Other words would fit the marked blanks too, but they do not belong to the theme.
words-technique-several = Several words fit
    .nudge = Can you think of more than one word that fits?
    .idea = Think of all the words that could fill the marked blanks, and pick a letter that is in as many as possible.
words-technique-reading = Reading the word
    .nudge = Read aloud the letters that you have. Do they sound like a word that you know?
    .idea = Think of a word that fits. The marked blanks cannot hold any letter that you have tried.
words-technique-unknown = An unusual word
    .nudge = This word is not in the game’s list. Which common letters are left?
    .idea = With nothing else to go on, try the commoner letters for the marked blanks before the rare ones.

words-chart = Listed words that still fit
words-review-likely = a likely letter: in { $having } of { $fitting } listed words that fitted
words-review-found = a less likely letter, but it was there
words-review-fair = a fair try
words-review-unlikely = probably a poor try: in { $having } of { $fitting } listed words that fitted
words-review-unlisted = no listed word fitted, so it is hard to say
