//! The browser's storage, as a place for recent matches.

use std::io;
use std::time::Duration;

use tictactoe_match::Store;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

/// Other pages of the same site share the storage.
const PREFIX: &str = "tictactoe-";
/// The storage keeps no times, so an item's first line has this, and the milliseconds since 1970.
const WRITTEN: &str = "# Written at ";

// All but the last throw where storage is forbidden.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = key)]
    fn name_at(index: u32) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    fn get_item(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = setItem)]
    fn set_item(name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = removeItem)]
    fn remove_item(name: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_namespace = Date)]
    fn now() -> f64;
}

#[derive(Debug)]
pub struct LocalStorage;

impl Store for LocalStorage {
    fn keys(&self) -> Vec<(String, Option<Duration>)> {
        let now = now() as u64;
        let key_and_age = |name: String| {
            let key = name.strip_prefix(PREFIX)?.to_owned();
            let (written, _) = time_and_text(&get_item(&name).ok()??);
            Some((key, written.map(|time| Duration::from_millis(now.saturating_sub(time)))))
        };
        (0..).map_while(|index| name_at(index).ok()?).filter_map(key_and_age).collect()
    }

    fn read(&self, key: &str) -> io::Result<Option<String>> {
        let item = get_item(&name_of(key)).map_err(refused)?;
        Ok(item.map(|item| time_and_text(&item).1.to_owned()))
    }

    // The storage has no lock, so of two tabs that write in the same instant, one prevails. The
    // other still has its version, and `page/game.js` has it look again a moment later.
    fn write(&mut self, key: &str, text: &str, expected: Option<&str>) -> io::Result<()> {
        if self.read(key)?.is_some_and(|there| Some(&*there) != expected) {
            return Err(io::Error::other("another tab has changed it"));
        }
        set_item(&name_of(key), &format!("{WRITTEN}{}\n{text}", now() as u64)).map_err(refused)
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        remove_item(&name_of(key)).map_err(refused)
    }

    fn describe(&self, key: &str) -> String {
        format!("The browser's item {}", name_of(key))
    }
}

fn name_of(key: &str) -> String {
    format!("{PREFIX}{key}")
}

/// Release 0.1.2 wrote no time.
fn time_and_text(item: &str) -> (Option<u64>, &str) {
    match item.strip_prefix(WRITTEN).and_then(|rest| rest.split_once('\n')) {
        Some((time, text)) => (time.parse().ok(), text),
        None => (None, item),
    }
}

fn refused(_: JsValue) -> io::Error {
    io::Error::other("this browser's storage is full or forbidden")
}
