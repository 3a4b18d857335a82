//! The campaign's rules, each from a position made by hand, and the properties that hold in whole campaigns.

use std::sync::{Arc, LazyLock};

use crate::content::{Charter, Library};

pub fn ash_town() -> Arc<Charter> {
    static CHARTER: LazyLock<Arc<Charter>> =
        LazyLock::new(|| crate::workshop::load_charter(&Library::Campaigns.shipped()[0]).unwrap().0);
    CHARTER.clone()
}
