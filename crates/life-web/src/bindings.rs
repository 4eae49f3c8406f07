//! The page, as the worker's script sees it.

use life_workbench::host::Time;
use serde_wasm_bindgen::{from_value, to_value};
use wasm_bindgen::prelude::*;

use crate::page::Page;

#[wasm_bindgen]
extern "C" {
    /// The worker's script defines it. A trap with no panic before it is a lack of memory.
    #[wasm_bindgen(js_name = notePanic)]
    fn note_panic(message: &str);
}

fn time(milliseconds: f64) -> Time {
    Time::from_secs_f64(milliseconds / 1e3)
}

/// A [`Page`] that takes and gives JavaScript's values.
#[wasm_bindgen]
pub struct WasmPage {
    page: Page,
    frame: Vec<u32>,
}

#[wasm_bindgen]
impl WasmPage {
    /// Takes a [`Visit`](crate::Visit).
    #[wasm_bindgen(constructor)]
    pub fn new(visit: JsValue) -> Result<WasmPage, JsError> {
        std::panic::set_hook(Box::new(|panic| note_panic(&panic.to_string())));
        let page =
            Page::new(&from_value(visit)?).map_err(|problem| JsError::new(&problem.message.to_string()))?;
        Ok(WasmPage { page, frame: Vec::new() })
    }

    /// Takes an [`Event`](crate::Event).
    pub fn handle(&mut self, event: JsValue, now: f64) -> Result<(), JsError> {
        self.page.handle(from_value(event)?, time(now));
        Ok(())
    }

    /// Both times are in milliseconds.
    pub fn tick(&mut self, now: f64) -> f64 {
        self.page.tick(time(now)).as_secs_f64() * 1e3
    }

    /// An array of [`Order`](crate::Order)s.
    pub fn orders(&mut self) -> Result<JsValue, JsError> {
        Ok(to_value(&self.page.orders())?)
    }

    /// Where in memory a new frame is, or 0 if there is none.
    pub fn paint(&mut self) -> usize {
        let Some(pixels) = self.page.paint() else { return 0 };
        self.frame.clear();
        self.frame.extend(pixels);
        self.frame.as_ptr().expose_provenance()
    }

    /// A [`Status`](crate::Status).
    pub fn status(&self) -> Result<JsValue, JsError> {
        Ok(to_value(&self.page.status())?)
    }

    /// The name, the corners and the state of each. A canvas shows nothing to a program that drives it.
    pub fn controls(&mut self) -> Result<JsValue, JsError> {
        let controls = self.page.gui().controls().into_iter();
        let rows: Vec<_> =
            controls.map(|it| (it.name, it.place.start, it.place.end, it.is_enabled)).collect();
        Ok(to_value(&rows)?)
    }
}
