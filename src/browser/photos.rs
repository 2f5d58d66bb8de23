//! Photos, in IndexedDB. Each is a JPEG data URL that stays a JavaScript string, outside wasm
//! memory.

use js_sys::{Array, JsString, Map};
use leptos::prelude::window;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{IdbDatabase, IdbObjectStore, IdbOpenDbRequest, IdbRequest, IdbTransactionMode};

use super::task::{Attempt, callback};
use crate::save::Id;

const DATABASE: &str = "sur-cent";
const TABLE: &str = "photos";

thread_local! {
    /// Photos that IndexedDB refused. They last for the visit, and go into its backups.
    static UNSAVED: Map = Map::new();
}

fn key(id: Id) -> JsValue {
    id.to_string().into()
}

async fn result_of(request: &IdbRequest) -> Attempt<JsValue> {
    callback(&|success, failure| {
        request.set_onsuccess(Some(success));
        request.set_onerror(Some(failure));
    })
    .await?;
    request.result()
}

/// Runs one transaction to its end, and gives the result of the request that `work` returns.
async fn transact(
    work: &dyn Fn(&IdbObjectStore) -> Attempt<Option<IdbRequest>>,
) -> Attempt<JsValue> {
    let opening: IdbOpenDbRequest = window().indexed_db()?.ok_or(JsValue::NULL)?.open(DATABASE)?;
    let upgrading = opening.clone();
    let create_table = Closure::wrap(Box::new(move |_| {
        if let Ok(database) = upgrading.result() {
            _ = database.unchecked_into::<IdbDatabase>().create_object_store(TABLE);
        }
    }) as Box<dyn Fn(web_sys::Event)>);
    opening.set_onupgradeneeded(Some(create_table.as_ref().unchecked_ref()));
    let database: IdbDatabase = result_of(&opening).await?.unchecked_into();
    let transaction =
        database.transaction_with_str_and_mode(TABLE, IdbTransactionMode::Readwrite)?;
    database.close();
    let request = work(&transaction.object_store(TABLE)?)?;
    callback(&|success, failure| {
        transaction.set_oncomplete(Some(success));
        transaction.set_onabort(Some(failure));
    })
    .await?;
    request.map_or(Ok(JsValue::UNDEFINED), |request| request.result())
}

pub async fn get(id: Id) -> Option<JsString> {
    let mut photo = UNSAVED.with(|unsaved| unsaved.get(&key(id)));
    if photo.is_undefined() {
        photo = transact(&|table| table.get(&key(id)).map(Some)).await.ok()?;
    }
    photo.dyn_into().ok()
}

/// Says whether they will outlast the visit.
pub async fn put(photos: &[(Id, JsString)]) -> bool {
    let write = |table: &IdbObjectStore| {
        for (id, photo) in photos {
            table.put_with_key(photo, &key(*id))?;
        }
        Ok(None)
    };
    let kept = photos.is_empty() || transact(&write).await.is_ok();
    if !kept {
        for (id, photo) in photos {
            UNSAVED.with(|unsaved| unsaved.set(&key(*id), photo));
        }
    }
    kept
}

pub async fn ids() -> Vec<Id> {
    let Ok(keys) = transact(&|table| table.get_all_keys().map(Some)).await else {
        return Vec::new();
    };
    keys.unchecked_into::<Array>().iter().filter_map(|key| Id::parse(&key.as_string()?)).collect()
}

pub async fn remove(ids: &[Id]) {
    let delete = |table: &IdbObjectStore| {
        for id in ids {
            table.delete(&key(*id))?;
        }
        Ok(None)
    };
    _ = transact(&delete).await;
}
