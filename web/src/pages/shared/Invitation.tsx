import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { isHomeLink, useAddress } from "../../net/about";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/messages";

export function Invitation({ code, route, canCopy }: { code: string; route: string; canCopy?: boolean }) {
  const { full, short: address } = useAddress();
  const link = full + route;
  return (
    <div class="invite">
      <QrCode link={link} />
      <div>
        <p>
          <Trans>
            Scan, or type the code at <b translate={false}>{address}</b>
          </Trans>
        </p>
        <p class="code" translate={false}>
          {code}
        </p>
        {canCopy && <Button onClick={() => shareLink(link)}>{t`Copy link`}</Button>}
      </div>
    </div>
  );
}

export function QrCode({ link }: { link: string }) {
  const { size, path } = useMemo(() => {
    const { data, size } = encode(link, { border: 3, ecc: "M" });
    const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: dots.join("") };
  }, [link]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t`QR code for ${link}`}>
      <path d={path} shape-rendering="crispEdges" />
    </svg>
  );
}

/** Opens a phone's share sheet, which only https has, or else copies the link. */
export function shareLink(link: string): void {
  if (isHomeLink(link) || !("share" in navigator && matchMedia("(pointer: coarse)").matches)) copy(link);
  else navigator.share({ url: link }).catch((error: Error) => error.name === "AbortError" || copy(link));
}

// The clipboard API is missing over plain http, and the old way works everywhere.
function copy(link: string): void {
  const opener = document.activeElement;
  const box = document.createElement("textarea");
  box.value = link;
  box.readOnly = true;
  box.className = "unseen";
  (document.querySelector("dialog[open]") ?? document.body).append(box);
  box.select();
  const copied = document.execCommand("copy");
  box.remove();
  if (opener instanceof HTMLElement) opener.focus();
  if (!copied) toast(link);
  else toast(isHomeLink(link) ? t`Link copied. It works only on this Wi-Fi.` : t`Link copied.`);
}
