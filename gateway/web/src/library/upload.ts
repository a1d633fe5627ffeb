import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { api, reply } from "../api/client";
import { canPass, retryDelayMs } from "../api/problem";
import { byId } from "../api/queries";
import type { Document, DocumentKind } from "../api/types";

const HASH_SLICE_BYTES = 2 ** 20;
const PARTS_AT_ONCE = 3;
const ATTEMPTS = 12;
const HASHING_SHARE = 0.1;

/** Sends a file in parts. The server knows a file by its checksum, so choosing it again sends only what is missing. */
export async function upload(file: File, kind: DocumentKind, onProgress: (share: number) => void): Promise<Document> {
  const described = { kind, filename: file.name, size_bytes: file.size };
  // A file past the limit is refused by its size alone, so it is not worth reading.
  const tooLarge = file.size > (kind === "NOTES" ? 200 : 20) * 2 ** 20;
  const digest = tooLarge ? "0".repeat(64) : await checksum(file, (share) => onProgress(share * HASHING_SHARE));
  const document = await persist(() => api.POST("/v1/uploads", { body: { ...described, sha256: digest } }));
  if (document.state !== "UPLOADING" || !document.upload) return document;

  const { part_count, part_size_bytes, received_parts } = document.upload;
  const missing = [...Array(part_count).keys()].filter((number) => !received_parts.includes(number));
  let stored = received_parts.length;
  const sendParts = async () => {
    for (let number = missing.shift(); number !== undefined; number = missing.shift()) {
      const part = file.slice(number * part_size_bytes, (number + 1) * part_size_bytes);
      const path = { id: document.id, number };
      await persist(() => api.PUT("/v1/uploads/{id}/parts/{number}", { params: { path }, ...rawBody(part) }));
      onProgress(HASHING_SHARE + ((1 - HASHING_SHARE) * ++stored) / part_count);
    }
  };
  await Promise.all(Array.from({ length: PARTS_AT_ONCE }, sendParts));
  return persist(() => api.POST("/v1/uploads/{id}/complete", byId(document.id)));
}

const rawBody = (part: Blob) => ({
  body: "",
  bodySerializer: () => part,
  headers: { "Content-Type": "application/octet-stream" },
});

/** WebCrypto is missing on plain HTTP and cannot stream, so a library does this, a slice at a time. */
async function checksum(file: File, onProgress: (share: number) => void): Promise<string> {
  const hash = sha256.create();
  for (let offset = 0; offset < file.size; offset += HASH_SLICE_BYTES) {
    hash.update(new Uint8Array(await file.slice(offset, offset + HASH_SLICE_BYTES).arrayBuffer()));
    onProgress(offset / file.size);
  }
  return bytesToHex(hash.digest());
}

async function persist<T>(call: () => Promise<{ data?: T }>): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await reply(call());
    } catch (error) {
      if (!canPass(error) || failures >= ATTEMPTS) throw error;
      await new Promise((resolve) => setTimeout(resolve, retryDelayMs(failures, error)));
    }
  }
}
