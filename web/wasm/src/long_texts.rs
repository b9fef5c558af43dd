//! The long texts that autosaves name. The page stores them, and adds them here before it opens
//! an autosave.

use std::cell::RefCell;
use std::collections::BTreeMap;

use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static LONG_TEXTS: RefCell<BTreeMap<String, String>> = const { RefCell::new(BTreeMap::new()) };
}

#[wasm_bindgen(js_name = addLongText)]
pub fn add_long_text(name: String, text: String) {
    LONG_TEXTS.with_borrow_mut(|texts| texts.insert(name, text));
}

pub fn find_long_text(name: &str) -> Option<String> {
    LONG_TEXTS.with_borrow(|texts| texts.get(name).cloned())
}
