import type { Offer, Remark } from "../engine/types";

interface Props {
  error: Remark | null;
  notes: Remark[];
  onOffer: (offer: Offer) => void;
}

/** What the engine says of a text, with a button for each other way to read it. */
export function Remarks({ error, notes, onOffer }: Props) {
  const buttons = ({ offers }: Remark) =>
    offers.length > 0 && (
      <div class="row wrapping">
        {offers.map((offer) => (
          <button key={offer.label} class="button" onClick={() => onOffer(offer)}>
            {offer.label}
          </button>
        ))}
      </div>
    );
  return (
    <>
      <p class="error" role="alert">
        {error?.text}
      </p>
      {error && buttons(error)}
      {notes.map((note) => (
        <div key={note.text} class={note.offers.length > 0 ? "remark doubt" : "remark quiet"}>
          <p>{note.text}</p>
          {buttons(note)}
        </div>
      ))}
    </>
  );
}
