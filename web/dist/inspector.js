/*! Includes Preact.

The MIT License (MIT)

Copyright (c) 2015-present Jason Miller

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
var k,$e,Et,J,pe,te,Le,Q,Oe,he,fe,Pt,V=Symbol.for("pv"),ne={},oe=[],At=/^m(i|n|o|s|text|space)$/,We=Array.isArray,Ne=oe.slice,F=Object.assign;function I(t){t&&t.parentNode&&t.remove()}function Y(t,e,n,r,s){var i={type:t,props:e,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:V,__v:s||++$e,__i:-1,__u:0};return!s&&k.vnode&&k.vnode(i),i}function C(t){return t.children}function Z(t,e){this.props=t,this.context=e,this.__g=0}function U(t,e){if(e!=null){for(var n;e<t.__k.length;e++)if((n=t.__k[e])&&n.__e)return n.__e;if(typeof t.type!="f\
unction"||t.props.__P)return null}return t.__&&U(t.__,t.__i+1)}function Me(t){(8&t.__g||(t.__g|=8,J.push(t),te++))&&pe==k.debounceRendering||((pe=k.debounceRendering)||queueMicrotask)(Je)}function Je(){
try{for(var t,e,n,r,s,i,c,a=1;J.length;)if(k.__k&&k.__k(),J.length>a&&J.sort(Le),t=J.shift(),a=J.length,t&&8&t.__g&&(s=t.__P)&&(r=(e=t.__v).__e,i=[],c=[],(n=F({constructor:V},e)).__v=e.__v+1,k.vnode&&
k.vnode(n),me(s,n,e,t.__n,s.namespaceURI,32&e.__u?[r]:null,i,r||U(e),32&e.__u,c),n.__v=e.__v,n.__.__k[n.__i]=n,Ie(i,n,c),e.__=e.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.
some(function(_){return _&&(n.__e=_.__e)})}finally{(te=J.length)&&(pe||queueMicrotask)(Je)}}function Xe(t,e,n,r,s,i,c,a,_,u,l){var b,m,d,h,f,p,g,v=r.__k||oe;for(We(e)||(e=[e]),_=Mt(n,e,v,_,p=e.length),
b=0;b<p;b++)(d=n.__k[b])!=null&&(m=~d.__i&&v[d.__i]||ne,d.__i=b,g=me(t,d,m,s,i,c,a,_,u,l),h=d.__e,(m.ref!=d.ref||8&m.__u)&&(m.ref&&ge(m.ref,null,d,m),d.ref&&l.push(d.ref,d.__c||h,d)),f=f||h,!(4&d.__u)||
d.__v&&_&&_==m.__e&&typeof d.type=="function"?typeof d.type=="function"&&g!==void 0?_=g:h&&(_=h.nextSibling):_=De(d,_,t,!m.__v),m.__&&(m.__=m.__e=null),d.__u&=-21);return n.__e=f,_}function Mt(t,e,n,r,s){
var i,c,a,_,u,l,b,m,d,h=n.length,f=h,p=0,g=0,v=t.__k=Array(s);for(i=0;i<s;i++)(c=e[i])!=null&&typeof c!="boolean"&&typeof c!="function"?(typeof c!="object"||c.constructor===String?c=v[i]=Y(null,c):We(
c)?c=v[i]=Y(C,{children:c}):c.constructor===V&&c.__b?c=v[i]=Y(c.type,c.props,c.key,c.ref,c.__v):v[i]=c,_=i+p,c.__=t,c.__b=t.__b+1,a=null,~(u=c.__i=Rt(c,n,_,f))&&(f--,(a=n[u])&&(a.__u|=2)),a&&a.__v?(c.
__u|=16,u==_-1?p--:u==_+1?p++:u!=_&&(u>_?p--:p++,g=1)):(~u||(s>h?p--:s<h&&p++),typeof c.type!="function"&&(c.__u|=4))):v[i]=null;if(g){for(l=[],b=[],i=0;i<s;i++)if((c=v[i])&&16&c.__u){for(p=0,m=l.length;p<
m;)l[d=p+m>>1]<c.__i?p=d+1:m=d;l[p]=c.__i,b[i]=p+1}for(p=l.length;i--;)b[i]&&(b[i]==p?p--:v[i].__u|=4)}if(f)for(i=0;i<h;i++)!(a=n[i])||2&a.__u||(a.__e==r&&(r=U(a)),ve(a,a));return r}function De(t,e,n,r){
var s,i,c,a,_;if(typeof t.type=="function"){if(t.props.__P)return e;if(s=t.__k)for(i=0;i<s.length;i++)(c=s[i])&&(c.__=t,e=De(c,e,n,!1));return e}for(e&&!e.parentNode&&(e=U(t))&&!e.parentNode&&(e=null),
a=t.__e,_=e;_&&_.nodeType==8;)_=_.nextSibling;for(a!=_&&(!r&&n.moveBefore&&a.parentNode?n.moveBefore(a,e):n.insertBefore(a,e||null)),e=a;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s");)
;return e}function Rt(t,e,n,r){var s,i=t.key,c=t.type,a=e[n],_=a&&!(2&a.__u);if(a===null&&i==null||_&&i==a.key&&c==a.type)return n;if(r>(_?1:0)){for(s=n-1;s>=0;s--)if((a=e[s])&&!(2&a.__u)&&i==a.key&&c==a.type)return s;
for(s=n+1;s<e.length;s++)if((a=e[s])&&!(2&a.__u)&&i==a.key&&c==a.type)return s}return-1}function Re(t,e,n){n==null&&(n=""),e[0]=="-"?t.setProperty(e,n):t[e]=n}function K(t,e,n,r,s){var i,c;if(e=="styl\
e")if(typeof n=="string")t.style.cssText=n;else{if(typeof r=="string"&&(t.style.cssText=r=""),r)for(e in r)n&&e in n||Re(t.style,e);if(n)for(e in n)r&&n[e]===r[e]||Re(t.style,e,n[e])}else if(e[0]=="o"&&
e[1]=="n")typeof n!="function"&&(n=null),(t.__e||(t.__e={}))[e]=n,n&&typeof r=="function"||(c=fe[e]||(fe[e]=$t(e)),(t.__a||(t.__a={}))[e]=he,i=e!=(e=e.replace(Oe,"$1")),(e=e.slice(2))[0]<"a"&&(e=e.toLowerCase()),
n?t.addEventListener(e,c,i):t.removeEventListener(e,c,i));else{if(s=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="l\
ist"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{return void(t[e]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&e[4]!="-"?
t.removeAttribute(e):t.setAttribute(e,e=="popover"&&n==1?"":n)}}function $t(t){return function(e){var n=this.__e;if(n){if(n=n[t],e[Q]==null)e[Q]=he++;else if(e[Q]<this.__a[t])return;return n(k.event?k.
event(e):e)}}}function me(t,e,n,r,s,i,c,a,_,u){var l,b,m,d,h,f,p,g,v,S,x,w,P,L,T,j,R,H,O=e.type;if(e.constructor!==V)return null;128&n.__u&&(_=32&n.__u,l=n.__c.__z)&&(e.__u|=_,b=i=[],l.nodeType==8?a=ee(
l,i):i.push(l),a=i[0]||a),(l=k.__b)&&l(e);e:if(typeof O=="function"){m=c.length;try{if(g=e.props,v=(l=O.prototype)&&l.render,S=(l=O.contextType)&&r[l.__c],x=l?S?S.props.value:l.__:r,(d=n.__c)?(e.__c=d,
2&d.__g&&(d.__g|=1)):(v?e.__c=d=new O(g,x):(e.__c=d=new Z(g,x),d.constructor=O,d.render=Ot),S&&S.sub(d),d.state||(d.state={}),d.__n=r,d.__g|=8,d.__h=[],d.__k=[]),v&&(d.__s||(d.__s=d.state),O.getDerivedStateFromProps&&
(d.__s==d.state&&(d.__s=F({},d.__s)),F(d.__s,O.getDerivedStateFromProps(g,d.__s)))),h=d.props,f=d.state,d.__v=e,n.__c){if(g!==h&&v&&!O.getDerivedStateFromProps&&d.componentWillReceiveProps&&d.componentWillReceiveProps(
g,x),e.__v==n.__v&&!(8&d.__g)||!(4&d.__g)&&d.shouldComponentUpdate&&d.shouldComponentUpdate(g,d.__s,x)===!1){e.__v!=n.__v&&(d.props=g,d.state=d.__s,d.__g&=-9),e.__e=n.__e,e.__k=n.__k,e.__k.some(function(M){
M&&(M.__=e)}),oe.push.apply(d.__h,d.__k),d.__k=[],d.__h.length&&c.push(d),a=U(n);break e}d.componentWillUpdate&&d.componentWillUpdate(g,d.__s,x),v&&d.componentDidUpdate&&d.__h.push(function(){d.componentDidUpdate(
h,f,p)})}else v&&!O.getDerivedStateFromProps&&d.componentWillMount&&d.componentWillMount(),v&&d.componentDidMount&&d.__h.push(d.componentDidMount);d.context=x,d.props=g,d.__P=t,d.__g&=-5,w=k.__r,P=v?1:
25;do d.__g&=-9,w&&w(e),l=d.render(d.props,d.state=d.__s,d.context);while(8&d.__g&&--P);v&&(oe.push.apply(d.__h,d.__k),d.__k=[]),d.state=d.__s,d.getChildContext&&(r=F({},r,d.getChildContext())),v&&n.__c&&
d.getSnapshotBeforeUpdate&&(p=d.getSnapshotBeforeUpdate(h,f)),L=l&&l.type===C&&l.key==null?l.props.children:l,g.__P&&(l=a,s=(t=g.__P).namespaceURI,_=i=null,n.props&&n.props.__P!=t&&(n.__k.some(function(M){
M&&ve(M,M)}),n.__k=null),a=n.__k&&U(n,0)),a=Xe(t,L,e,n,r,s,i,c,a,_,u),g.__P&&(e.__e=null,a=l),e.__u&=-161,b&&b.some(I),d.__h.length&&c.push(d),1&d.__g&&(d.__g&=-4)}catch(M){if(c.length=m,e.__v=null,_||
i)if(M&&M.then){if(e.__u|=128|_,i){for(~(R=i.indexOf(a||void 0))||(R=i.length);(H=i[R-1])&&H.nodeType==8;)R--;for(;R<i.length;R++)if(H=i[R])if(i[R]=null,T){if(H==j)break}else{if(H.nodeType!=8)break;H.
data.startsWith("$s")&&(j=ee(T=H))}}if(!T){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;T=a}(l=ee(T=e.__c.__z||(e.__c.__z=T)))?(e.__e=T,a=l):e.__e=a,a=a&&a.nextSibling}else i&&i.some(I);else e.
__e=n.__e;e.__k||(e.__k=n.__k||[]),e.__k.some(function(Ae){Ae&&(Ae.__=e)}),M&&M.then||He(e),(l=n.__c)&&l.__v!=e&&((e.__c=l).__v=e),k.__e(M,e,n)}}else a=e.__e=Lt(n.__e,e,n,r,s,i,c,_,u,t);return(l=k.diffed)&&
l(e),a}function ee(t,e){if(t&&t.nodeType==8&&t.data.startsWith("$s"))for(var n=1;t=t.nextSibling;){if(t.nodeType==8){if(t.data.startsWith("$s"))n++;else if(t.data.startsWith("/$s")&&!--n)return t}e&&e.
push(t)}}function He(t){t&&(t.__c&&(t.__c.__g|=4),t.__k&&t.__k.some(He))}function Ie(t,e,n){for(var r=0;r<n.length;)ge(n[r++],n[r++],n[r++]);k.__c&&k.__c(e,t),t.some(function(s){try{t=s.__h,s.__h=[],t.
some(function(i){i.call(s)})}catch(i){k.__e(i,s.__v)}})}function Lt(t,e,n,r,s,i,c,a,_,u){var l,b,m,d,h,f,p,g,v=n.props||ne,S=e.props,x=e.type;if(x=="svg"?s="http://www.w3.org/2000/svg":x=="math"?s="ht\
tp://www.w3.org/1998/Math/MathML":s||(s="http://www.w3.org/1999/xhtml"),i){for(l=0;l<i.length;l++)if((h=i[l])&&(x?h.localName==x:h.nodeType==3)){t=h,i[l]=null;break}}if(!t){if(g=u.ownerDocument||document,
!x)return g.createTextNode(S);t=g.createElementNS(s,x,S.is?S:u),a&&(k.__m&&k.__m(e,i),a=!1),i=null}if(x){if(u=x=="template"&&t.content||t,i=x=="textarea"&&S.defaultValue!=null?null:i&&Ne.call(u.childNodes),
!a&&i)for(v={},l=0;l<t.attributes.length;l++)v[(h=t.attributes[l]).name]=h.value;for(l in v)h=v[l],l=="dangerouslySetInnerHTML"?m=h:l=="children"||l in S||l=="value"&&"defaultValue"in S||l=="checked"&&
"defaultChecked"in S||K(t,l,null,h,s);for(l in S)h=S[l],l=="children"?d=h:l=="dangerouslySetInnerHTML"?b=h:l=="value"?f=h:l=="checked"?p=h:a&&typeof h!="function"||v[l]===h||K(t,l,h,v[l],s);b?(a||m&&(b.
__html==m.__html||b.__html==t.innerHTML)||(t.innerHTML=b.__html),e.__k=[]):(m&&(t.textContent=""),(x=="foreignObject"||s=="http://www.w3.org/1998/Math/MathML"&&At.test(x))&&(s="http://www.w3.org/1999/\
xhtml"),Xe(u,d,e,n,r,s,i,c,i?i[0]:n.__k&&U(n,0),a,_),i&&i.some(I)),a&&x!="textarea"||(l="value",x=="progress"&&f==null?t.removeAttribute(l):f==null||f===t[l]&&(x!="progress"||f)||K(t,l,f,v[l],s),l="ch\
ecked",p!=null&&p!=t[l]&&K(t,l,p,v[l],s))}else v===S||a&&t.data==S||(t.data=S);return t}function ge(t,e,n,r){try{typeof t=="function"?e?e.__x=t(e)||1:r&&(r=r.__c||r.__e)&&(e=r.__x)&&(r.__x=null,typeof e==
"function"?e():t(null)):t.current=e}catch(s){k.__e(s,n)}}function ve(t,e,n){var r,s,i,c;if(k.unmount&&k.unmount(t),!(r=t.ref)||r.current&&r.current!=t.__e||ge(r,null,e,t),r=t.__c){if(r.componentWillUnmount)
try{r.componentWillUnmount()}catch(a){k.__e(a,e)}r.__P=r.__n=null}if(r=t.__k)for(c=0;c<r.length;c++)r[c]&&ve(r[c],e,typeof t.type!="function"||n&&!t.props.__P);n||((r=t.__c)&&(r=r.__z)&&(s=ee(r,i=[]))&&
(r==t.__e&&i.some(I),I(s),I(r)),I(t.__e)),t.__e=t.__c=t.__=null}function Ot(t,e,n){return this.constructor(t,n)}function Fe(t,e){var n,r,s,i;k.__&&k.__(t,e),e.nodeType==9&&(e=e.documentElement),r=(n=t&&
32&t.__u)?null:e.__k,e.__k=Y(C,{children:[t]}),s=[],i=[],me(e,e.__k,r||ne,ne,e.namespaceURI,r?null:e.firstChild?Ne.call(e.childNodes):null,s,r?r.__e:e.firstChild,n,i),Ie(s,e.__k,i),e.__k.props.children=
null}k={__e:function(t,e,n,r){for(var s,i,c;e=e.__;)if((s=e.__c)&&(e=s.__v)&&!(1&s.__g)){s.__g|=4;try{if((c=(i=s.constructor)&&i.getDerivedStateFromError)&&s.setState(i.getDerivedStateFromError(t)),s.componentDidCatch&&
(s.componentDidCatch(t,r||{}),c=1),c&&8&s.__g)return void(s.__g|=2)}catch(a){t=a}}throw te=0,t}},$e=0,Et=function(t){return t!=null&&t.constructor===V},Z.prototype.setState=function(t,e){var n=this.__s;
n&&n!=this.state||(n=this.__s=F({},this.state)),typeof t=="function"&&(t=t(F({},n),this.props)),t&&(F(n,t),this.__v&&(e&&this.__k.push(e),Me(this)))},Z.prototype.forceUpdate=function(t){this.__v&&(this.
__g|=4,t&&this.__h.push(t),Me(this))},Z.prototype.render=C,J=[],te=0,Le=function(t,e){return t.__v.__b-e.__v.__b},Q=Symbol(),Oe=/(PointerCapture)$|Capture$/i,he=0,fe={},Pt=0;var Ke,A,Ue,be=Object.is,re=0,Qe=[],se=[],E=k,qe=E.__r,je=E.diffed,Be=E.__c,Ve=E.unmount;function ie(t){var e=Ke++;E.__h&&E.__h(A,e,re||t),re=0;var n=A.__H||(A.__H={__:[],__h:[]});return n.__[e]||(n.__[e]=
{})}function y(t){return re=1,Wt(Ze,t)}function Wt(t,e,n){var r,s=ie(2);return s.t=t,s.__c||(s.__=[n?n(e):Ze(void 0,e),function(i){var c=(s.__N||s.__)[0],a=s.t(c,i);be(c,a)||(s.__N=[a,s.__[1]],s.__c.setState(
{}))}],s.__c=A,A.__f||(A.__f=!0,A.shouldComponentUpdate=(r=A.shouldComponentUpdate,function(i,c,a){var _=this.__H;if(!_)return!0;var u=!1,l=this.props!=i;if(_.__.some(function(m){m.__N&&(u=!0,be(m.__[0],
m.__N[0])||(l=!0))}),r){var b=r.call(this,i,c,a);return u?b||l:b}return!u||l}))),s.__}function ae(t,e){var n=ie(3);!E.__s&&ye(n.__H,e)&&(n.__P=!0,n.__=t,n.u=e,A.__H.__h.push(n))}function G(t,e){var n=ie(
4);!E.__s&&ye(n.__H,e)&&(n.__P=!1,n.__=t,n.u=e,A.__h.push(n))}function W(t){return re=5,q(function(){return{current:t}},[])}function q(t,e){var n=ie(7);return ye(n.__H,e)&&(n.__=t(),n.__H=e),n.__}function Ye(t){for(var e,n=[],r=function(){try{z(e)}catch(s){t?E.__e(s,{__:(e=e.__P)&&e.__v}):(e.__c=function(){throw s},n.push(e))}};e=se.shift();)r();se=n}function Nt(){var t;do for(Ye(1);t=Qe.shift();){
var e=t.__H;if(t.__P&&e)try{e.__h.some(z),e.__h.some(we),e.__h=[]}catch(n){e.__h=[],E.__e(n,t.__v)}}while(se.length)}E.__k=Ye,E.__r=function(t){qe&&qe(t);var e=t.__c,n=e.__H;n&&(A==e?e.__h=[]:(n.__h.some(
z),n.__h.some(we)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),A=e,Ke=0},E.diffed=function(t){je&&je(t);var e=t.__c;e&&e.__H&&(e.__H.__h.length&&Ge(Qe.push(e)),e.__H.__.some(
function(n){n.u&&(n.__H=n.u)})),A=null},E.__c=function(t,e){e.some(function(n){try{n.__h.some(z),n.__h=n.__h.filter(function(r){return!r.__||we(r)})}catch(r){n.__h=[function(){throw r}]}}),Be&&Be(t,e)},
E.unmount=function(t){Ve&&Ve(t);var e,n,r=t.__c;r&&r.__H&&(r.__H.__.some(function(s){try{if(s.__P&&s.__c){if(n===void 0){for(n=t.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}s.__P=n,Ge(se.push(s))}else
z(s)}catch(i){e=i}}),r.__H=void 0,e&&E.__e(e,r.__v))};var ze=typeof requestAnimationFrame=="function";function Jt(t){var e=function(){clearTimeout(n),ze&&cancelAnimationFrame(r),setTimeout(t)},n=setTimeout(
e,35),r=ze&&requestAnimationFrame(e)}function Ge(t){t!=1&&Ue==E.requestAnimationFrame||((Ue=E.requestAnimationFrame)||Jt)(Nt)}function z(t){var e=t.__c;typeof e=="function"&&(t.__c=void 0,e())}function we(t){
t.__c=t.__()}function ye(t,e){return!t||t.length!=e.length||e.some(function(n,r){return!be(n,t[r])})}function Ze(t,e){return typeof e=="function"?e(t):e}var Xt=Symbol.for("pv"),Dt=0;function o(t,e,n,r,s,i){e||(e={});var c,a,_=e;if("ref"in _&&typeof t!="function")for(a in _={},e)a=="ref"?c=e[a]:_[a]=e[a];var u={type:t,props:_,key:n,ref:c,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Xt,
__v:--Dt,__i:-1,__u:0};return(s||i)&&(u.__source=s,u.__self=i),k.vnode&&k.vnode(u),u}async function ke(t){try{return await navigator.clipboard.writeText(t),!0}catch{return!1}}function xe({text:t,label:e}){let[n,r]=y(),s=n?.worked?"Copied":"Select it to copy";return o("button",{class:"\
small","aria-live":"polite",onClick:async()=>r({text:t,worked:await ke(t)}),onBlur:()=>r(void 0),children:n?.text===t?s:e??"Copy"})}function et({text:t}){return o("div",{class:"copyable",children:[o("\
code",{children:t}),o(xe,{text:t})]})}function X({role:t}){return["frame","dialog","window"].includes(t)}function tt([t,e,n,r]){return[t+Math.floor(n/2),e+Math.floor(r/2)]}function Se(t,[e,n]){return t.widgets.findLast(({area:r})=>{if(!r)
return!1;let[s,i,c,a]=r;return e>=s&&e<s+c&&n>=i&&n<i+a})}function nt(t,e){return t.widgets.find(n=>n.address===e)}function Ht(t){let e=new Map;for(let{area:n,...r}of t.widgets)n&&!e.has(r.address)&&e.
set(r.address,{...r,area:n});return[...e.values()].sort((n,r)=>n.area[1]-r.area[1]||n.area[0]-r.area[0])}function ot(t,e,n){let r=Ht(t),s=r.findIndex(u=>u.address===e),i=r[s];if(!i)return r[0];if(n===
"ArrowRight")return r[(s+1)%r.length];if(n==="ArrowLeft")return r.at(s-1);let c=n==="ArrowDown"?1:-1,a=({area:u})=>Math.abs(u[1]-i.area[1])+2*Math.abs(u[0]-i.area[0]);return r.filter(({area:u})=>c*(u[1]-
i.area[1])>0).sort((u,l)=>a(u)-a(l))[0]??i}function ce({role:t,disabled:e,actions:n=[]}){let r=e?`${t}, disabled`:t;return n.length>0?`${r}: ${n.join(", ")}`:r}var It=100;function rt({area:t,kind:e}){return o("rect",{class:e,x:t[0],y:t[1],width:t[2],height:t[3]})}function st(t,[e,n]){let r=t.currentTarget.getBoundingClientRect(),s=(i,c)=>Math.max(0,Math.floor(
i*c));return[s(t.clientX-r.left,e/r.width),s(t.clientY-r.top,n/r.height)]}function Ft([t,e,n,r],s){let i=(a,_)=>`${Math.max(0,100*a/_)}%`,c=t<s[0]/2?{left:i(t,s[0])}:{right:i(s[0]-t-n,s[0])};return r>
Math.max(s[1]/3,It)?{...c,top:i(e,s[1])}:e<s[1]/2?{...c,top:i(e+r,s[1])}:{...c,bottom:i(s[1]-e,s[1])}}function le({shot:t,label:e,marks:n,describe:r,onPick:s,children:i}){let[c,a]=y(),[_,u]=y(),[l,b]=y(),
[m,d]=t.size,h=nt(t,_),f=c&&Se(t,c),p=f??h,g=w=>r?.(w)||ce(w),v=q(()=>{let w=new Map(t.widgets.toReversed().map(T=>[T.address,T.area])),L=(t.png?t.widgets.filter(X).slice(1).slice(-1):t.widgets).map(({
address:T})=>({address:T,kind:"box"}));return o("g",{children:[t.png&&o("image",{href:`data:image/png;base64,${t.png}`,width:m,height:d}),[...L,...n??[]].map(({address:T,kind:j})=>{let R=w.get(T);return R&&
o(rt,{area:R,kind:j})})]})},[t,n]);async function S(w){let{address:P}=w.widget;u(P),s?s(w):await ke(P)&&b(P)}function x(w,P){let L=st(w,t.size),T=Se(t,L);T&&S({widget:T,point:L,near:[w.clientX,w.clientY],
action:P})}return o("figure",{class:"picture",children:[o("figcaption",{children:t.png?e:`${e} (only outlines, as a secret shows)`}),i,o("div",{class:"canvas",style:{width:`min(100%, ${m}px)`},role:"a\
pplication",tabIndex:0,"aria-label":`${e}. The arrow keys go from widget to widget, and Enter takes one.`,onPointerMove:w=>a(st(w,t.size)),onPointerLeave:()=>a(void 0),onClick:w=>x(w,w.detail===2?"dou\
ble-click":void 0),onContextMenu:w=>{s&&(w.preventDefault(),x(w,"right-click"))},onKeyDown:w=>{if(!w.altKey){if(w.key.startsWith("Arrow"))a(void 0),u(ot(t,_,w.key)?.address);else if(w.key==="Enter"&&h?.
area){let P=w.currentTarget.getBoundingClientRect(),[L,T]=tt(h.area).map(j=>j*P.width/m);S({widget:h,near:[P.left+L,P.top+T]})}else return;w.preventDefault()}},children:[o("svg",{viewBox:`0 0 ${m} ${d}`,
"aria-hidden":"true",children:[v,p?.area&&o(rt,{area:p.area,kind:f?"pointed":"chosen"})]}),f?.area&&o("span",{class:"tip",style:Ft(f.area,t.size),"aria-hidden":"true",children:f.address})]}),o("div",{
class:"readout",role:"status",children:p?o(C,{children:[o("code",{children:p.address})," ",!f&&o(xe,{text:p.address})," ",o("span",{class:"hint",children:[g(p),!s&&f&&(l===p.address?" (copied)":" (cli\
ck to copy)")]})]}):o("span",{class:"hint",children:"Point at a widget to see its address."})})]})}var Ut={passed:"good",repaired:"good",added:"good",blocked:"bad",failed:"bad",crashed:"bad",frozen:"bad",flaky:"bad",inconclusive:"bad",removed:"bad",unrepaired:"bad",rejected:"bad","new error":"bad",
"no effect":"bad","new dialog":"warm","to review":"warm","out of reach":"warm",changed:"warm",doubtful:"warm",lossy:"warm",renamed:"warm","mended, not saved":"warm","not saved":"warm",moved:"violet"};
function $({word:t,number:e}){return o("b",{class:`tag ${Ut[t]??""}`,children:e===void 0?t:`${e.toLocaleString("en")} ${t}`})}function it({text:t}){return o(C,{children:t.split("`").map((e,n)=>n%2?o("\
code",{children:e}):e)})}function Ce(t){return t.text?o("details",{open:t.open,children:[o("summary",{children:t.title}),o("pre",{tabIndex:0,children:t.text})]}):null}function at({difference:t}){return!t||t.key==="picture"?null:o("table",{class:"contrast",children:[o("caption",{children:t.at?`${t.key}, at ${t.at}`:t.key}),o("tbody",{children:[o("tr",{children:[o("t\
h",{scope:"row",children:"Expected"}),o("td",{class:"good",children:t.expected})]}),o("tr",{children:[o("th",{scope:"row",children:"Actual"}),o("td",{class:"bad",children:t.actual})]})]})]})}function ct(t){let{side:e,place:n,shots:r,describe:s}=t,i=q(()=>n?.widget?[{address:n.widget,kind:n.is_inside?"holder":"target"}]:[],[n]),c=r[n?.shot??-1];if(!n||!c){let _=n?`There is no picture of "${n.
window}".`:"It has no such window.";return o("figure",{class:"picture",children:[o("figcaption",{children:e}),o("p",{class:"absent",children:_})]})}let a=n.is_inside&&n.widget?`inside ${n.widget}`:n.window;
return o(le,{shot:c,label:`${e}: ${a}`,marks:i,describe:s,children:n.neighbours.length>0&&o("ul",{class:"neighbours","aria-label":"What it holds",children:n.neighbours.map(({label:_,is_meant:u})=>o("l\
i",{children:u?o("mark",{children:_}):_}))})})}function lt({change:t,...e}){let[n,r]=t.places;return!n&&!r?null:o("div",{class:"beside",children:[o(ct,{side:"Old version",place:n,...e}),o(ct,{side:"Ne\
w version",place:r,...e})]})}function ut({change:t}){return t.confidence===null?null:o("p",{children:[o("b",{children:"Why they are matched"})," (",Math.round(100*t.confidence),"% confidence):"," ",t.
evidence.join(", "),"."]})}function dt({notes:t}){return o(C,{children:t.map(e=>o("p",{class:"note",children:o(it,{text:e})}))})}var qt=200;function N({items:t,first:e=100,children:n,...r}){let[s,i]=y(e),c=t.length-s;return o(C,{children:[o("ul",{class:r.class??"rows",children:t.slice(0,s).map(a=>o("li",{children:n(a)}))}),c>0&&
o("button",{class:"more",onClick:()=>i(s+qt),children:["Show more (",c.toLocaleString("en")," left)"]})]})}function B(t,e){return`${t.toLocaleString("en")} ${e}${t===1?"":"s"}`}function ue(t){let e=t.toLowerCase().split(/\s+/).filter(Boolean);return n=>{let r=n.toLowerCase();return e.every(s=>r.includes(s))}}var _t=5;function pt({review:t,ask:e}){let[n,r]=y(),[s,i]=y(!1),{questions:c,decisions_file:a,shots:_}=t,u=c.filter(({change:f})=>f.review!=="rejected"),l=c.find(({question:f})=>f===n)??u[0];async function b(f,p){
s||(i(!0),await e({do:"decide",question:f,accept:p}),r(void 0),i(!1))}let m=(f,p,g)=>o("button",{class:p?"primary":"","aria-disabled":s,onClick:v=>v.detail<2&&b(f,p),children:g}),d=l?.change.kind==="d\
oubtful",h=l?.change.tests??[];return o(C,{children:[o("h1",{children:u.length>0?`${B(u.length,"change")} to review`:"Nothing is left to review"}),o("p",{class:"hint",children:["Each answer is kept in\
 ",o("code",{children:a})," at once, and can be changed there. Afterwards, run ",o("code",{children:"luthier regress"})," again. A change that you reject keeps that run red."]}),o(dt,{notes:t.missing_pictures}),
l&&o("article",{class:"card",children:[o("h2",{"aria-live":"polite",children:[l.change.text," ",o($,{word:l.change.kind})]}),o(ut,{change:l.change}),o("p",{class:"hint",children:h.length===0?"No test \
uses it.":`It concerns ${B(h.length,"test")}: ${h.slice(0,_t).join(", ")}${h.length>_t?", \u2026":"."}`}),o("p",{class:"buttons",children:[m(l.question,!0,d?"Accept: it is the same":"Accept: it is int\
ended"),m(l.question,!1,d?"Reject: they differ":"Reject: it is a regression")]}),o(lt,{change:l.change,shots:_},l.question)]}),o(N,{class:"choices",items:c,children:({question:f,change:p})=>o("button",
{"aria-current":f===l?.question?"true":void 0,"aria-disabled":s,onClick:()=>s||r(f),children:[o($,{word:p.review==="rejected"?"rejected":p.kind})," ",p.text]})})]})}var Te="Luthier has ended, or the way to it is cut. All that was saved is in its files.";function D({failure:t,done:e,lines:n,phase:r}){return t?.line===e&&r.is!=="closed"?n[e]:void 0}function ft(){let[
t,e]=y({}),[n,r]=y(!1),[s,i]=y();ae(()=>{let u=new EventSource(`news${location.search}`);for(let l of["screen","work","suite","review"])u.addEventListener(l,({data:b})=>e(m=>({...m,[l]:JSON.parse(b)})));
return u.addEventListener("suite",()=>i(l=>l?.isAnError?void 0:l)),u.onopen=()=>r(!1),u.onerror=()=>r(!0),()=>u.close()},[]);let c=async u=>{let l=await fetch(`do${location.search}`,{method:"POST",headers:{
"content-type":"application/json"},body:JSON.stringify(u)}).then(b=>b.json()).catch(()=>({error:Te}));return"error"in l?void i({text:l.error,isAnError:!0}):(typeof l.answer=="string"&&i({text:l.answer,
isAnError:!1}),l)},a=W(Promise.resolve());return{...t,isLost:n,notice:s,ask:u=>{if(i(void 0),u.do!=="app")return c(u);let l=a.current.then(()=>c(u));return a.current=l,l}}}var jt=["click","double-click","right-click","hover","wheel","drag","drop","focus","key"],Bt=["key","close","maximize","minimize","restore","move","resize"],Vt=["type","set","choose"],zt=/(^|, )(foreground|background|font|icon|(not )?focused|(not )?editable|its picture)\b/,
Gt={key:"such as ctrl+S or ESCAPE",wheel:"notches, such as -2",drag:"such as 10%,10% to 60%,40%",drop:"the address to drop on",edit:"row | column | text",move:"such as 100,50",resize:"such as 800x600",
select:"a row",choose:"such as ~/notes.txt",type:"the text"};function mt({ask:t,onClose:e},n){let[r,s]=y();return G(()=>{t({do:"app",errand:n}).then(i=>i?s(i.answer):e())},[]),r}function Ee(t){G(()=>{
let e=({target:n})=>{n instanceof Element&&!n.closest("dialog")&&t()};return addEventListener("pointerdown",e),()=>removeEventListener("pointerdown",e)})}function de(t){let e=t?.querySelector(".choice\
s button, input:not([type=checkbox]), .primary");e?.focus(),e instanceof HTMLInputElement&&e.select()}function Kt(t){let{address:e,role:n,secret:r,actions:s=[]}=t.pick.widget,i=[...new Set(X(t.pick.widget)?
Bt:[...s,...n==="text"?["enter"]:[],...jt])],c=mt(t,{is:"contents",address:e}),[a,_]=y(i[0]??""),[u,l]=y(),{held:b="",rows:m=[]}=c??{},d=u??(Vt.includes(a)?b:""),h=W(null);G(()=>{u===void 0&&de(h.current)},
[c]),Ee(()=>u===void 0?t.onClose():f(u));function f(g){t.onClose();let v=g||(a==="type"?"":void 0);t.ask({do:"app",errand:{is:"perform",address:e,action:a,value:v}})}let p={value:d,placeholder:Gt[a]??
"none",onInput:g=>l(g.currentTarget.value)};return o("div",{ref:h,children:[a==="select"&&o(N,{class:"choices",items:m,first:30,children:g=>o("button",{onClick:()=>f(g),children:g||"(empty)"})}),o("fo\
rm",{class:"fields",onSubmit:g=>{g.preventDefault(),f(d)},children:[o("label",{children:["Action",o("select",{value:a,onChange:g=>_(g.currentTarget.value),children:i.map(g=>o("option",{children:g}))})]}),
o("label",{class:"wide",children:["Value",b.includes(`
`)?o("textarea",{rows:4,...p}):r?o("input",{type:"password",autocomplete:"off",...p}):o("input",{...p})]}),o("button",{class:"primary",children:"Do it"})]}),r&&o("p",{class:"hint",children:["The test \
gets ",o("code",{children:"${env:PASSWORD}"})," in place of what you type."]}),o("p",{children:o("button",{class:"small",onClick:t.onExpect,children:"Expect something of it instead"})})]})}function ht(t,e){
let n=t.replace(`expect ${e}`,"").replace(/^, /,"");return n.startsWith("picture ")?"its picture":/(^|, )font \{/.test(n)?n.replace(/[{}"]/g,"").replace(/[:,]/g,"$& "):n||"that it shows"}function Qt(t){
let{widget:e,point:n}=t.pick,r=mt(t,{is:"offers",address:e.address,point:n}),s=D(t.work)?.is_a_step===!1,[i,c]=y(s);if(Ee(t.onClose),!r)return o("p",{class:"hint",children:"Reading it\u2026"});let a=u=>Number(
zt.test(ht(u,e.address)));function _(u){t.onClose(),t.onExpected(),t.ask({do:"app",errand:{is:"expect",offer:u,replaces:i}})}return o("div",{ref:de,children:[o("p",{class:"hint",children:"All of these\
 hold now. Which is the test to check?"}),s&&o("label",{children:[o("input",{type:"checkbox",checked:i,onChange:()=>c(!i)})," in place of the expectation that failed"]}),o(N,{class:"choices",items:r.toSorted(
(u,l)=>a(u)-a(l)),children:u=>o("button",{onClick:()=>_(u),children:ht(u,e.address)})})]})}function Yt({pick:t,work:e,ask:n,onClose:r,onUse:s,onExpect:i}){let c=D(e);Ee(r);function a(){r(),n({do:"app",
errand:{is:"mend",address:t.widget.address}})}return o("div",{ref:de,class:"stacked",children:[c?.address!==t.widget.address&&o("button",{class:"primary",onClick:a,children:"Mend the test with this wi\
dget"}),c?.is_a_step===!1&&o("button",{onClick:i,children:"Expect what it shows now"}),o("button",{onClick:s,children:"Use it first, as a new step"})]})}function gt(t){let e=W(null);G(()=>{let c=e.current,
a=document.activeElement;return c?.show(),de(c),()=>{c?.contains(document.activeElement)&&a instanceof HTMLElement&&a.focus({preventScroll:!0})}},[]);let[n,r]=t.pick.near,s={left:`max(.5rem, min(${n}p\
x - 14rem, 100vw - 29rem))`,...r<innerHeight/2?{top:`${r+12}px`,bottom:"auto"}:{top:"auto",bottom:`${innerHeight-r+12}px`}},i={act:Kt,expect:Qt,mend:Yt}[t.purpose];return o("dialog",{ref:e,style:s,"ar\
ia-label":t.pick.widget.address,onKeyDown:c=>c.key==="Escape"&&t.onClose(),children:o("div",{children:[o(et,{text:t.pick.widget.address}),o(i,{...t})]})})}var vt={use:{title:"Use the app",hint:"Click in the app as you would. Each thing that you do becomes a step."},expect:{title:"Add an expectation",hint:"Click a widget, and choose what the test is to c\
heck."},inspect:{title:"Inspect",hint:"Click a widget to copy its address, or to do any other action on it."}},Zt=["text","combo box","slider","spinner","file","color","scroll bar","divider"],en=["lis\
t","table","tree","header","row control"];function tn({shot:t,onPick:e}){let[n,r]=y(""),s=W(null),i=ue(n),a=(n.trim()?(t?.widgets??[]).filter(u=>i(u.address)):[]).filter(u=>u.role!=="popup"&&u.role!==
"internal frame");a.sort((u,l)=>u.address.length-l.address.length);function _(u){let l=s.current?.getBoundingClientRect();!u||!l||(r(""),s.current?.focus(),e({widget:u,near:[l.left,l.bottom]}))}return o(
"form",{class:"finder",onSubmit:u=>{u.preventDefault(),_(a[0])},children:[o("input",{ref:s,type:"search","aria-label":"Find a widget",placeholder:"Find a widget, also in menus",value:n,onInput:u=>r(u.
currentTarget.value)}),n.trim()&&o("div",{class:"found",children:[a.length===0&&o("p",{class:"hint",role:"status",children:"No widget has that in its address."}),o(N,{class:"choices",items:a,first:12,
children:u=>o("button",{type:"button",onClick:()=>_(u),children:[u.address," ",o("span",{class:"hint",children:ce(u)})]})})]})]})}function nn({work:t,ask:e}){let{phase:n}=t;return n.is==="starting"?o(
"p",{class:"absent",children:"Starting the app\u2026"}):n.is!=="closed"&&n.is!=="exited"?null:o("div",{class:"note",children:[o("pre",{class:"message",children:n.is==="closed"?n.why:"The app has exite\
d."}),o("button",{onClick:()=>e({do:"restart",lines:0}),children:"Start the app again"})]})}function bt({shot:t,work:e,ask:n}){let[r,s]=y("use"),[i,c]=y(),a=D(e),_=e.lines[e.done]?.address,u=e.failure?.
nearest??[],l=q(()=>[...u.map(f=>({address:f,kind:"near"})),{address:_??"",kind:"target"}],[_,u.join(`
`)]);function b(f){let{widget:p,point:g,action:v}=f,{address:S,role:x,actions:w=[]}=p;if(v==="double-click"&&!w.includes(v))return;let P=w.length>0&&!Zt.includes(x)&&!X(p);g&&(P||v&&!X(p))?n({do:"app",
errand:{is:"click",address:S,point:g,action:v}}):P&&!en.includes(x)?n({do:"app",errand:{is:"perform",address:S}}):c({purpose:w.length>0?"act":"expect",pick:f})}function m(f){r==="use"&&!a?b(f):c({purpose:{
use:"mend",expect:"expect",inspect:"act"}[r],pick:f})}let d=t?.widgets.filter(X).slice(1).at(-1),h=a&&r==="use"?"Click the widget that the test should use here.":vt[r].hint;return o("section",{class:`\
screen ${e.phase.is}`,"aria-label":"The running app",children:[o("div",{class:"tools",children:[o("div",{class:"modes",role:"group","aria-label":"What a click does",children:Object.entries(vt).map(([f,
{title:p}])=>o("button",{"aria-pressed":f===r,onClick:()=>s(f),children:p}))}),o(tn,{shot:t,onPick:m})]}),o(nn,{work:e,ask:n}),t&&o(le,{shot:t,label:h,marks:l,onPick:m}),d?.actions?.includes("close")&&
o("button",{onClick:()=>n({do:"app",errand:{is:"perform",address:d.address,action:"close"}}),children:["Close the window \u201C",d.address,"\u201D"]}),i&&o(gt,{...i,work:e,ask:n,onClose:()=>c(void 0),
onUse:()=>{c(void 0),b(i.pick)},onExpect:()=>c({...i,purpose:"expect"}),onExpected:()=>s("use")},`${i.purpose} ${i.pick.widget.address}`)]})}var on=8;function _e(t,e,n){(!t.is_edited||confirm("This test has changes that are not saved. Drop them?"))&&e(n)}function rn({name:t,work:e}){return t===e.name&&e.is_edited?o($,{word:"not saved"}):Object.
hasOwn(e.outcomes,t)?o($,{word:e.outcomes[t]??""}):null}function wt({suite:t,work:e,ask:n}){let[r,s]=y(""),[i,c]=y(""),a=ue(r),_=t.tests.filter(({name:u,file:l})=>a(`${u} ${l}`));return o("section",{class:"\
suite","aria-labelledby":"suite",children:[o("h2",{id:"suite",children:["Tests ",o("span",{class:"hint",children:t.is_a_folder?`folder ${t.path}`:t.path})]}),o("p",{class:"buttons",children:[o("button",
{onClick:()=>_e(e,n,{do:"new",state:i||null}),children:"New test"}),t.states.length>0&&o("select",{"aria-label":"Initial state of a new test",value:i,onChange:u=>c(u.currentTarget.value),children:[o("\
option",{value:"",children:"no initial state"}),t.states.map(u=>o("option",{children:u}))]})]}),t.trouble&&o("p",{class:"note bad",role:"alert",children:t.trouble}),t.tests.length>on&&o("input",{type:"\
search","aria-label":"Find a test",placeholder:"Find a test",value:r,onInput:u=>s(u.currentTarget.value)}),_.length===0&&!t.trouble&&o("p",{class:"hint",children:r?"No test fits.":"There are none yet."}),
o(N,{class:"choices",items:_,children:({name:u,file:l})=>o("button",{title:`Run it (${l})`,"aria-current":u===e.name?"true":void 0,onClick:()=>_e(e,n,{do:"open",name:u,runs:!0}),children:[u," ",o(rn,{
name:u,work:e})]})})]})}function sn(t,{path:e,is_a_folder:n}){let r=t.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-")??"test";return n?`${e.replace(/[/\\]$/,"")}/${r}.toml`:e}function yt({suite:t,ask:e}){let[n,r]=y(""),[s,
i]=y(),c=s??sn(n,t);return o("form",{class:"fields",onSubmit:a=>{a.preventDefault(),e({do:"save-as",name:n,file:c})},children:[o("label",{class:"wide",children:["Name of the test",o("input",{required:!0,
value:n,onInput:a=>r(a.currentTarget.value)})]}),o("label",{class:"wide",children:["File",o("input",{required:!0,value:c,readOnly:!t.is_a_folder,onInput:a=>i(a.currentTarget.value)})]}),o("button",{class:"\
primary",children:"Save"})]})}function kt(t){let{work:e,ask:n}=t,{name:r,file:s,conflict:i,is_edited:c,lines:a}=e;if(r===null){if(a.length===0)return null;let _=a.every(u=>u.is_a_step);return o(C,{children:[
_&&o("p",{class:"hint",children:["To have it check a result, choose ",o("b",{children:"Add an expectation"})," above the app."]}),o(yt,{...t})]})}return!c&&!i?null:o(C,{children:[i&&o("p",{class:"note",
role:"alert",children:[i,". Nothing there will be overwritten."]}),o("p",{class:"buttons",children:[!i&&o("button",{class:"primary",onClick:()=>n({do:"save"}),children:["Save to ",s]}),o("button",{onClick:()=>_e(
e,n,{do:"open",name:r,runs:!0}),children:i?"Take that version":"Drop the changes"})]}),o("details",{open:i!==null,children:[o("summary",{children:"Save as a new test"}),o(yt,{...t})]})]})}var an=120;function Pe(t,e){return t.slice(0,e).filter(n=>n.is_a_step).length}function xt(t,e){return t[e]?.is_a_step?`step ${Pe(t,e+1)}`:"an expectation"}function cn({phase:t,outcome:e,failure:n,lines:r,
done:s,has_reached_the_end:i,is_edited:c}){if(n?.line===null)return"The app failed by itself.";if(n)return`It stopped at ${xt(r,n.line)}.`;if(e)return c?"It passed, with changes that are not saved yet\
.":"It passed.";if(t.is==="starting")return"Starting the app\u2026";if(t.is==="busy")return"Working\u2026";if(t.is==="closed")return"The app is not running.";if(i)return"It reached its end. For a verd\
ict, run it from the start.";if(s<r.length)return`Paused before ${xt(r,s)}. What you do in the app goes in here.`;if(r.length===0)return"Use the app, and the steps appear here.";let a=Pe(r,s);return`R\
ecording: ${B(a,"step")} and ${B(s-a,"expectation")} so far.`}function St({work:t,ask:e,failure:n}){let{result:r,nearest:s}=n,i=D(t);return o("div",{class:"card failure",children:[o("p",{children:r.reason}),
o(at,{difference:r.difference}),i&&o("p",{class:"hint",children:[r.difference?"If the app is right, click the widget and expect what it shows now.":"Click the right widget in the app",!r.difference&&(s.
length>0?", or take one of these:":".")]}),i&&o("ul",{class:"choices",children:s.map(c=>o("li",{children:o("button",{onClick:()=>e({do:"app",errand:{is:"mend",address:c}}),children:c})}))}),o(Ce,{title:"\
Stack trace",text:r.trace}),o(Ce,{title:"The app's output",text:r.log})]})}function ln({work:t,ask:e}){let{lines:n,done:r,phase:s,failure:i}=t;if(n.length===0)return null;let c=r<n.length&&s.is!=="clo\
sed",a=s.is==="busy",_=u=>c&&e({do:"go",lines:u});return o("p",{class:"buttons",children:[o("button",{class:"primary",title:"Start the app afresh, and follow the whole test",onClick:()=>e({do:"restart"}),
children:"Run"}),o("button",{title:"Start the app afresh, and wait before the first step",onClick:()=>e({do:"restart",lines:0}),children:"Rewind"}),o("button",{"aria-disabled":!c,title:"Do the next st\
ep or expectation",onClick:()=>_(1),children:"Step"}),o("button",{"aria-disabled":!c,onClick:()=>_(a?0:void 0),children:a&&c?"Pause":D(t)&&i?"Try again":"Continue"})]})}function un({work:t,ask:e}){let{
lines:n,done:r,failure:s,phase:i}=t,c=W(null);ae(()=>{let _=c.current?.children[s?.line??Math.max(0,r-1)];_ instanceof HTMLElement&&c.current?.scrollTo(0,_.offsetTop-an)},[r,s?.line]);function a(_){let u=_>=
r&&i.is==="ready";e(u?{do:"go",lines:_+1-r}:{do:"restart",lines:_+1})}return o("ol",{class:"steps",ref:c,children:n.map((_,u)=>o("li",{class:s?.line===u?"failed":u<r?"done":"",children:[o("div",{class:"\
line",children:[o("button",{title:"Run up to here","aria-current":u===r?"step":void 0,onClick:()=>a(u),children:[o("span",{class:"number",children:_.is_a_step&&Pe(n,u+1)}),o("span",{class:"what",children:[
o("span",{class:_.is_a_step?"":"expectation",children:_.text}),o("span",{class:"hint",children:[_.place??"not saved"," ",_.is_mended&&o($,{word:"mended, not saved"})]})]})]}),o("button",{class:"remove",
title:"Remove","aria-label":`Remove ${_.text}`,onClick:()=>e({do:"remove",line:u}),children:"\xD7"})]}),s?.line===u&&o(St,{work:t,ask:e,failure:s})]}))})}function Ct({suite:t,work:e,ask:n}){let{name:r,
outcome:s,state:i,skip:c,expected_failure:a,failure:_}=e,u=[i&&`It starts in the state "${i}".`,c&&`A replay skips it: ${c}`,a&&`A replay expects it to fail: ${a}`];return o("section",{class:"work","a\
ria-labelledby":"work",children:[o("h1",{id:"work",children:[r??"New test"," ",s&&o($,{word:s})," ",e.is_edited&&o($,{word:"not saved"})]}),u.map(l=>l&&o("p",{class:"hint",children:l})),o(ln,{work:e,ask:n}),
o("p",{class:"status",role:"status",children:cn(e)}),o(un,{work:e,ask:n}),_?.line===null&&o(St,{work:e,ask:n,failure:_}),o(kt,{suite:t,work:e,ask:n},r)]})}function Tt(){let{screen:t,work:e,suite:n,review:r,isLost:s,notice:i,ask:c}=ft(),[a,_]=y(!1),u=r&&!a,l=s?{text:Te,isAnError:!0}:i;return o(C,{children:[o("header",{class:"bar",children:[o("strong",{children:"\
Luthier"}),r&&n?.has_an_app&&o("nav",{"aria-label":"Sections",children:[o("button",{"aria-pressed":!a,onClick:()=>_(!1),children:"Review"}),o("button",{"aria-pressed":a,onClick:()=>_(!0),children:"App\
 and tests"})]}),o("p",{role:"alert",class:`notice ${l?l.isAnError?"bad":"good":""}`,children:l?.text})]}),u&&o("main",{children:o(pt,{review:r,ask:c})}),r!==void 0&&!u&&e&&n&&o("main",{class:"inspect\
or",children:[o(wt,{suite:n,work:e,ask:c}),o(bt,{shot:t??null,work:e,ask:c}),o(Ct,{suite:n,work:e,ask:c})]})]})}document.body.replaceChildren();Fe(o(Tt,{}),document.body);
