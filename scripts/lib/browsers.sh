# shellcheck shell=bash
# Finds or installs the browsers and their drivers.

applications=${SUR_CENT_APPLICATIONS:-/Applications}

find_chromium() {
  CHROMIUM=$(find_program google-chrome chromium \
    "$applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
    "$applications/Chromium.app/Contents/MacOS/Chromium")
}

# Ubuntu packages Chromium only as a snap, and a Mac may have none. Call need_node first.
chromium_from_playwright() {
  local libraries=
  CHROMIUM=$(node -p 'require("@playwright/test").chromium.executablePath()') || return
  if [ ! -x "$CHROMIUM" ]; then
    installing "Playwright's Chromium, as $CHROMIUM"
    if have apt-get; then libraries=--with-deps; fi
    npx playwright install --no-shell ${libraries:+"$libraries"} chromium
  fi
}

need_chromium() {
  if [ -z "${CHROMIUM:-}" ] && ! find_chromium; then
    { apt_offers chromium && from_apt chromium && find_chromium; } || chromium_from_playwright ||
      fail "please install Chrome or Chromium, or set CHROMIUM to its path"
  fi
  export CHROMIUM
  # The layout tests measure text, and the cards are tried with Arabic, Chinese and emoji.
  local fonts=(fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji)
  if have apt-get && ! dpkg --status "${fonts[@]}" >/dev/null 2>&1; then
    from_apt "${fonts[@]}" || fail "please install ${fonts[*]}"
  fi
}

has_xvfb() { have xvfb-run && have xauth; }

# get_webkit and get_firefox fail with this when their engine cannot be driven.
cannot() {
  # shellcheck disable=SC2034 # scripts/engines prints it.
  reason=$*
  return 1
}

get_webkit() {
  local driver=webkit2gtk-driver
  [ "$(uname -s)" = Linux ] || cannot "the tests drive WebKitGTK, which needs Linux" || return
  if ! { have WebKitWebDriver && has_xvfb; }; then
    # Its name from Ubuntu 26.04 on.
    if apt_offers webkitgtk-webdriver; then driver=webkitgtk-webdriver; fi
    from_apt "$driver" xvfb xauth ||
      cannot "it needs WebKitWebDriver, xvfb-run and xauth, and apt-get is missing or failed" || return
  fi
  if [ "$(sysctl -n kernel.apparmor_restrict_unprivileged_userns 2>/dev/null)" = 1 ]; then
    echo "AppArmor forbids WebKit's sandbox, so WebKit runs without it. It opens only this app." >&2
    export WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS=1
  fi
}

find_firefox() {
  FIREFOX=$(find_program firefox-esr firefox "$applications/Firefox.app/Contents/MacOS/firefox")
}

install_firefox() {
  if apt_offers firefox-esr; then
    from_apt firefox-esr
  else
    have micromamba && from_conda firefox firefox
  fi
}

get_firefox() {
  local remedy="Set FIREFOX to a build from Mozilla, or install micromamba"
  if [ -z "${FIREFOX:-}" ] && ! find_firefox && ! { install_firefox && find_firefox; }; then
    have firefox || cannot "it is not installed. $remedy" || return
    cannot "it is a snap, which geckodriver cannot drive. $remedy" || return
  fi
  export FIREFOX
  "$FIREFOX" --version >/dev/null || cannot "$FIREFOX does not start" || return
  get_program geckodriver || cannot "geckodriver is missing, and could not be installed"
}
