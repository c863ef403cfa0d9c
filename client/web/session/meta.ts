/** Something that the server has written into the page. */
export function metaOf(name: string): string {
  return document.querySelector<HTMLMetaElement>(`meta[name=${name}]`)?.content ?? '';
}

/** The same, for something that is true only as the page opens. */
export function takeMeta(name: string): string {
  const content = metaOf(name);
  document.querySelector(`meta[name=${name}]`)?.remove();
  return content;
}
