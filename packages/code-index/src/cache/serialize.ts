/**
 * V8's serialization, with the contents of every typed array, which must be a `Uint32Array`, in one
 * aligned block. Reading then makes views of the block, where V8 would copy each of thousands.
 */
import { DefaultDeserializer, DefaultSerializer } from 'node:v8';
import { crc32 } from 'node:zlib';

/** A checksum of the rest, then the length of the block. */
const HEADER_BYTES = 8;

export function serialize(value: unknown): Buffer {
  const block: Uint8Array[] = [];
  const serializer = Object.assign(new DefaultSerializer(), {
    _writeHostObject({ buffer, byteOffset, byteLength, length }: Uint32Array) {
      block.push(new Uint8Array(buffer, byteOffset, byteLength));
      serializer.writeUint32(length);
    },
  });
  serializer.writeHeader();
  serializer.writeValue(value);
  const rest = serializer.releaseBuffer();
  const bytes = Buffer.concat([Buffer.alloc(HEADER_BYTES), ...block, rest]);
  bytes.writeUInt32LE(bytes.length - HEADER_BYTES - rest.length, 4);
  bytes.writeUInt32LE(crc32(bytes.subarray(4)));
  return bytes;
}

/** Throws if the bytes are damaged, or are from a Node that this one can't read. */
export function deserialize(bytes: Buffer): unknown {
  if (bytes.readUInt32LE() !== crc32(bytes.subarray(4))) throw new Error('The checksum is wrong.');
  let offset = bytes.byteOffset + HEADER_BYTES;
  const rest = bytes.subarray(HEADER_BYTES + bytes.readUInt32LE(4));
  const deserializer = Object.assign(new DefaultDeserializer(rest), {
    _readHostObject(): Uint32Array {
      const array = new Uint32Array(bytes.buffer, offset, deserializer.readUint32());
      offset += array.byteLength;
      return array;
    },
  });
  deserializer.readHeader();
  return deserializer.readValue();
}
