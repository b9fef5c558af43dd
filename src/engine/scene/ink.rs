//! Colours, as roles.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    Red,
    Orange,
    Yellow,
    Green,
    Cyan,
    Blue,
    Purple,
    Pink,
    Black,
    White,
    Grey,
    Wood,
    Brown,
    Sand,
    Sky,
    Grass,
    Night,
    /// Lettering that reads on the page.
    Text,
    /// An empty cell: just apart from the page.
    #[default]
    Surface,
    /// The project's own colour, for whatever has none of its own.
    Accent,
}

/// Name, letter in pixel art, colour on a light page, colour on a dark one.
const INKS: [(Ink, &str, char, u32, u32); 20] = [
    (Ink::Red, "red", 'r', 0xe5_484d, 0xe5_484d),
    (Ink::Orange, "orange", 'o', 0xf7_8c2a, 0xf7_8c2a),
    (Ink::Yellow, "yellow", 'y', 0xf7_ce3e, 0xf7_d44c),
    (Ink::Green, "green", 'g', 0x3f_b06b, 0x46_b872),
    (Ink::Cyan, "cyan", 'c', 0x2f_bfd0, 0x3c_c8d8),
    (Ink::Blue, "blue", 'b', 0x2f_6fde, 0x3b_78e7),
    (Ink::Purple, "purple", 'p', 0x8a_4fd3, 0x92_58dc),
    (Ink::Pink, "pink", 'i', 0xf7_a8c9, 0xf5_a3c7),
    (Ink::Black, "black", 'k', 0x24_2633, 0x12_131a),
    (Ink::White, "white", 'w', 0xfd_fcf8, 0xf4_f2ec),
    (Ink::Grey, "grey", 'e', 0x8d_91a0, 0x7d_8296),
    (Ink::Wood, "wood", 'd', 0xd9_a566, 0xc2_8e52),
    (Ink::Brown, "brown", 'n', 0x86_5532, 0x7a_4c2c),
    (Ink::Sand, "sand", 'a', 0xf2_dcb0, 0xe6_cd9c),
    (Ink::Sky, "sky", 's', 0xc4_e5fa, 0x27_4a73),
    (Ink::Grass, "grass", 'm', 0x9b_d183, 0x2f_6340),
    (Ink::Night, "night", 'h', 0x0e_1533, 0x0a_0f26),
    (Ink::Text, "text", 't', 0x27_2938, 0xec_eaf4),
    (Ink::Surface, "surface", 'u', 0xe9_e4d8, 0x2c_2f40),
    (Ink::Accent, "accent", 'x', 0x0f_7b84, 0x4f_cfc4),
];

impl Ink {
    pub fn all() -> impl Iterator<Item = Self> {
        INKS.iter().map(|row| row.0)
    }

    /// The name that a sprite's SVG uses, as in `fill="var(--red)"`.
    pub fn name(self) -> &'static str {
        INKS[self as usize].1
    }

    /// The ink of a letter in a sprite's pixel art.
    pub fn of_pixel(letter: char) -> Option<Self> {
        INKS.iter().find(|row| row.2 == letter).map(|row| row.0)
    }

    pub fn rgb(self, theme: Theme) -> [u8; 3] {
        let (.., light, dark) = INKS[self as usize];
        let [_, red, green, blue] = if theme == Theme::Light { light } else { dark }.to_be_bytes();
        [red, green, blue]
    }

    /// Black or white, whichever reads on this ink.
    pub fn lettering(self, theme: Theme) -> Self {
        let [red, green, blue] = self.rgb(theme).map(u32::from);
        let brightness = 299 * red * red + 587 * green * green + 114 * blue * blue;
        if brightness > 1000 * 140 * 140 { Self::Black } else { Self::White }
    }
}
