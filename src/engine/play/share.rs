//! Share codes: a deal as a short string that is also a URL fragment.
//!
//! `GAME.SEED[.KEY=VALUE]…[.at=POSITION].1CCC` ends in the version and a checksum, so a code
//! that was cut short or mistyped is noticed. A position, which is there only when the seed
//! does not give it, and a setting that is the user's own text are in URL-safe base 64.

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::playthrough::Playthrough;
use super::record::Finder;
use crate::engine::error::{Error, ErrorKind};
use crate::engine::input::is_space;
use crate::engine::rng::fingerprint;
use crate::engine::settings::Settings;
use crate::msg;

const VERSION: char = '1';
const POSITION_KEY: &str = "at";

/// The most bytes of a share code.
pub const MAX_CODE: usize = 512 * 1024;

fn checksum(body: &str) -> String {
    format!("{:03x}", fingerprint(body) & 0xfff)
}

/// A listed value is written as it is, so this holds before encoding and after it.
fn is_encoded(settings: &Settings, key: &str, value: &str) -> bool {
    settings.setting(key).is_ok_and(|setting| setting.is_own_text(value))
}

impl Playthrough {
    /// A short string for the current deal and settings, without the moves. A text too long for
    /// it is left out, and the position is written instead.
    pub fn share_code(&self) -> String {
        let (variant, seed) = (self.variant(), self.current.seed);
        let mut parts = vec![variant.entry().id().to_owned(), seed.to_string()];
        let settings = variant.settings().without_long_texts();
        for (key, value) in settings.unusual() {
            let value = if is_encoded(&settings, key, value) {
                URL_SAFE_NO_PAD.encode(value)
            } else {
                value.into()
            };
            parts.push(format!("{key}={value}"));
        }
        let position = self.current.deal.to_string();
        // The seed must give the position in the game that the code will open.
        let opened = if settings == *variant.settings() {
            Ok(variant.clone())
        } else {
            variant.entry().configure(settings)
        };
        if !opened.is_ok_and(|opened| opened.shared_deal(seed) == position) {
            parts.push(format!("{POSITION_KEY}={}", URL_SAFE_NO_PAD.encode(position)));
        }
        let body = parts.join(".");
        format!("{body}.{VERSION}{}", checksum(&body))
    }

    /// Opens a share code, or a link that ends in one.
    #[doc(hidden)]
    pub fn open_code(code: &str, find: Finder) -> Result<Self, Error> {
        let damaged = || Error::new(ErrorKind::Damaged, msg!("code-damaged"));
        // Both ends are letters or digits, so quotes and a sentence's full stop can go.
        let is_wrapping = |sign: char| !sign.is_alphanumeric();
        let last = code.trim_end_matches(is_wrapping).rsplit(['#', '/']).next();
        let code = last.unwrap_or_default().trim_start_matches(is_wrapping);
        if code.len() > MAX_CODE {
            return Err(Error::new(
                ErrorKind::Damaged,
                msg!("code-too-long", most = MAX_CODE >> 10),
            ));
        }
        // Some chat programs escape the equals signs of a link, and mail breaks a long one.
        let code = code.replace("%3D", "=").replace("%3d", "=").replace(is_space, "");
        let (body, seal) = code.rsplit_once('.').ok_or_else(damaged)?;
        match seal.strip_suffix(&checksum(body)) {
            Some(version) if version.chars().eq([VERSION]) => {}
            Some(version) if !version.is_empty() => {
                return Err(Error::new(ErrorKind::NewerVersion, msg!("code-newer")));
            }
            _ => return Err(damaged()),
        }
        let decode = |text: &str| {
            let bytes = URL_SAFE_NO_PAD.decode(text).map_err(|_| damaged())?;
            String::from_utf8(bytes).map_err(|_| damaged())
        };
        let mut parts = body.split('.');
        let entry = find(parts.next().unwrap_or_default())?;
        let seed = parts.next().and_then(|seed| seed.parse().ok()).ok_or_else(damaged)?;
        let mut settings = entry.default_settings(crate::engine::text::Language::English);
        let mut position = None;
        for part in parts {
            match part.split_once('=').ok_or_else(damaged)? {
                (POSITION_KEY, text) => position = Some(decode(text)?),
                (key, text) if is_encoded(&settings, key, text) => {
                    settings.restore(key, &decode(text)?, &|_| None)?;
                }
                (key, value) => settings.set(key, value)?,
            }
        }
        let variant = entry.configure(settings)?;
        // A size that is only for solving could take long to deal.
        variant.settings().check_playable()?;
        Self::from_position(&variant, &position.unwrap_or_else(|| variant.shared_deal(seed)), seed)
    }
}
