//! The browser's storage, as a place for recent matches.

use std::io;

use tictactoe_match::Store;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

/// Other pages of the same site share the storage.
const PREFIX: &str = "tictactoe-recent-";

// Each of these throws where storage is forbidden.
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
    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
}

#[derive(Debug)]
pub struct LocalStorage;

impl Store for LocalStorage {
    fn keys(&self) -> Vec<u64> {
        let names = (0..).map_while(|index| name_at(index).ok()?);
        names.filter_map(|name| name.strip_prefix(PREFIX)?.parse().ok()).collect()
    }

    fn read(&self, key: u64) -> Option<String> {
        get_item(&format!("{PREFIX}{key}")).ok()?
    }

    fn add(&mut self, text: &str) -> io::Result<u64> {
        // The storage has no lock. A step of random length keeps two tabs from taking one key.
        let step = 1 + (random() * 1e9) as u64;
        let key = self.keys().into_iter().max().unwrap_or(0).saturating_add(step);
        match set_item(&format!("{PREFIX}{key}"), text) {
            Ok(()) => Ok(key),
            Err(_) => Err(io::Error::other("this browser's storage is full or forbidden")),
        }
    }

    fn remove(&mut self, key: u64) {
        // A text that stays is only one more match in the list.
        _ = remove_item(&format!("{PREFIX}{key}"));
    }
}
