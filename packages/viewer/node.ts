export { pageText, type PageTrace } from "./node/page_text.ts";
export { serveViewer } from "./node/serve_viewer.ts";
export { writePage } from "./node/write_page.ts";
