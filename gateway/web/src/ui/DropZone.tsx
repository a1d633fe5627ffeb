import { Upload } from "lucide-preact";
import { useState } from "preact/hooks";

interface Props {
  label: string;
  hint: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

/** It takes any file, so that the server can say why one cannot be read. */
export function DropZone({ label, hint, multiple, onFiles }: Props) {
  const [over, setOver] = useState(false);
  const take = (files?: FileList | null) => files?.length && onFiles([...files]);
  return (
    <label
      class={over ? "drop-zone over" : "drop-zone"}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        take(event.dataTransfer?.files);
      }}
    >
      <input
        type="file"
        class="visually-hidden"
        multiple={multiple}
        onChange={({ currentTarget }) => {
          take(currentTarget.files);
          currentTarget.value = "";
        }}
      />
      <Upload aria-hidden />
      <strong>{label}</strong>
      <small>{hint}</small>
    </label>
  );
}
