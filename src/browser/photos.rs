//! Photos, in IndexedDB. Each is a JPEG data URL that stays a JavaScript string, outside wasm
//! memory.

use std::cell::RefCell;
use std::time::Duration;

use idb::{Database, DatabaseEvent, Factory, ObjectStore, ObjectStoreParams, TransactionMode};
use js_sys::{Array, JsString, Map, Promise};
use leptos::prelude::set_timeout;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::{Event, IdbTransaction};

use crate::storage::Id;

const DATABASE: &str = "sur-cent";
const PHOTOS: &str = "photos";

/// Some browsers leave a request unanswered for ever.
const TIMEOUT: Duration = Duration::from_secs(4);

/// The rejection value of an aborted transaction's promise.
const ABORTED: JsValue = JsValue::FALSE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DatabaseError {
    #[error("IndexedDB is blocked, or did not answer")]
    Unavailable,
    #[error("IndexedDB gave up the transaction")]
    Aborted,
}

thread_local! {
    /// A promise of the one connection, so that requests made while it opens share it.
    static CONNECTION: RefCell<Option<Promise>> = const { RefCell::new(None) };
    /// Photos that IndexedDB refused. They last for the visit, and go into its backups.
    static UNSAVED: Map = Map::new();
}

fn key(id: Id) -> JsValue {
    id.to_string().into()
}

async fn open() -> Result<JsValue, idb::Error> {
    let mut request = Factory::new()?.open(DATABASE, None)?;
    request.on_upgrade_needed(|event| {
        _ = event
            .database()
            .and_then(|new| new.create_object_store(PHOTOS, ObjectStoreParams::new()));
    });
    let mut database = request.await?;
    // An open connection would block another tab that upgrades or deletes the database.
    database.on_version_change(|event| _ = event.database().map(|old| old.close()));
    database.forget_callbacks();
    Ok(database.into())
}

async fn connect() -> Result<Database, JsValue> {
    let opening = || future_to_promise(async { open().await.map_err(|_| JsValue::NULL) });
    let connection =
        CONNECTION.with_borrow_mut(|shared| shared.get_or_insert_with(opening).clone());
    Database::try_from(JsFuture::from(connection).await?).map_err(|_| JsValue::NULL)
}

/// Runs `work` in one transaction, and returns once the transaction is committed.
async fn transact(
    mode: TransactionMode,
    work: impl AsyncFnOnce(ObjectStore) -> Result<JsValue, idb::Error> + 'static,
) -> Result<JsValue, DatabaseError> {
    let run = future_to_promise(async move {
        let begin = |database: Database| database.transaction(&[PHOTOS], mode).ok();
        let mut transaction = begin(connect().await?);
        if transaction.is_none() {
            // iOS drops the connection of an app in the background.
            CONNECTION.take();
            transaction = begin(connect().await?);
        }
        let transaction = transaction.ok_or(JsValue::NULL)?;
        let store = transaction.object_store(PHOTOS).map_err(|_| JsValue::NULL)?;
        let transaction: IdbTransaction = JsValue::from(transaction).unchecked_into();
        let end = end_of(&transaction);
        let answer = work(store).await.inspect_err(|_| _ = transaction.abort());
        let last_event: Event = JsFuture::from(end).await?.unchecked_into();
        if last_event.type_() == "complete" { answer.or(Err(ABORTED)) } else { Err(ABORTED) }
    });
    with_timeout(run).await
}

/// Resolves on `complete` or `abort`. The `idb` future ends at `error`, and `abort` then throws.
fn end_of(transaction: &IdbTransaction) -> Promise {
    Promise::new(&mut |resolve, _| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&resolve));
    })
}

async fn with_timeout(request: Promise) -> Result<JsValue, DatabaseError> {
    let timeout = Promise::new(&mut |_, reject| {
        set_timeout(move || _ = reject.call0(&JsValue::NULL), TIMEOUT);
    });
    JsFuture::from(Promise::race(&Array::of2(&request, &timeout))).await.map_err(|reason| {
        // The next request starts afresh.
        CONNECTION.take();
        if reason == ABORTED { DatabaseError::Aborted } else { DatabaseError::Unavailable }
    })
}

pub async fn get(id: Id) -> Result<Option<JsString>, DatabaseError> {
    if let Some(photo) = in_memory(id) {
        return Ok(Some(photo));
    }
    let read = async move |store: ObjectStore| Ok(store.get(key(id))?.await?.into());
    Ok(transact(TransactionMode::ReadOnly, read).await?.dyn_into().ok())
}

pub fn in_memory(id: Id) -> Option<JsString> {
    UNSAVED.with(|unsaved| unsaved.get(&key(id))).dyn_into().ok()
}

pub fn keep_in_memory(photos: &[(Id, JsString)]) {
    for (id, photo) in photos {
        UNSAVED.with(|unsaved| unsaved.set(&key(*id), photo));
    }
}

pub async fn put(photos: &[(Id, JsString)]) -> Result<(), DatabaseError> {
    if photos.is_empty() {
        return Ok(());
    }
    let batch = photos.to_vec();
    let write = async move |store: ObjectStore| {
        for (id, photo) in batch {
            store.put(&photo, Some(&key(id)))?;
        }
        Ok(JsValue::NULL)
    };
    transact(TransactionMode::ReadWrite, write).await.map(drop)
}

pub async fn ids() -> Result<Vec<Id>, DatabaseError> {
    let list = async |store: ObjectStore| {
        Ok(store.get_all_keys(None, None)?.await?.into_iter().collect::<Array>().into())
    };
    let keys: Array = transact(TransactionMode::ReadOnly, list).await?.unchecked_into();
    Ok(keys.iter().filter_map(|key| key.as_string()?.parse().ok()).collect())
}

pub async fn remove(ids: Vec<Id>) -> Result<(), DatabaseError> {
    let delete = async move |store: ObjectStore| {
        for id in ids {
            store.delete(key(id))?;
        }
        Ok(JsValue::NULL)
    };
    transact(TransactionMode::ReadWrite, delete).await.map(drop)
}

pub fn clear_memory() {
    UNSAVED.with(Map::clear);
}

pub async fn clear() -> Result<(), DatabaseError> {
    clear_memory();
    let clear = async |store: ObjectStore| store.clear().map(|_| JsValue::NULL);
    transact(TransactionMode::ReadWrite, clear).await.map(drop)
}
