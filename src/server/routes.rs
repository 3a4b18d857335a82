//! What the server answers over HTTP.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use axum::Router;
use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;
use tower_http::services::ServeDir;

use super::connection;
use super::hub::Hub;
use super::limits::Caller;

const NO_SITE: &str = "\
This is a Derelict server, but it has no game for a browser.

To play, copy the whole of this page's address, and paste it under Play online in the installed game.
Whoever runs the server can add the browser's game with --site.
";

pub fn all(hub: Arc<Hub>, site: Option<PathBuf>) -> Router {
    let routes = Router::new().route("/play", get(play)).route("/health", get(health)).route("/metrics", get(metrics));
    let routes = match site {
        Some(folder) => routes.fallback_service(ServeDir::new(folder)),
        None => routes.route("/", get(NO_SITE)),
    };
    routes.layer(map_response(ask_again_for_pages)).with_state(hub)
}

/// The page names its build's files, so a browser that kept an old one would be of another version.
async fn ask_again_for_pages(mut response: Response) -> Response {
    if response.headers().get(header::CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"text/html")) {
        response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    }
    response
}

/// The socket is tungstenite's own, since axum's cannot send a message in parts.
async fn play(
    State(hub): State<Arc<Hub>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
) -> Response {
    let Ok(response) = create_response_with_body(&request, axum::body::Body::empty) else {
        return (StatusCode::BAD_REQUEST, "This address is the game's WebSocket.\n").into_response();
    };
    let caller = Caller::of(peer.ip(), request.headers());
    tokio::spawn(connection::serve(hub, caller, hyper::upgrade::on(&mut request)));
    response
}

async fn health(State(hub): State<Arc<Hub>>) -> Response {
    match hub.store.check().await {
        Ok(()) => "ok\n".into_response(),
        Err(_) => (StatusCode::SERVICE_UNAVAILABLE, "the database cannot be reached\n").into_response(),
    }
}

async fn metrics(State(hub): State<Arc<Hub>>) -> String {
    hub.metrics.as_ref().map(|metrics| metrics.render()).unwrap_or_default()
}
