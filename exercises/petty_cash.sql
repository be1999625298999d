CREATE TABLE CASH_BOX (BOX_NO int PRIMARY KEY, DEPT text, LOCATION text, FLOAT_AMT real, MINIMUM real, CUSTODIAN int REFERENCES CLERK(ID));
CREATE TABLE CLERK (ID int PRIMARY KEY, FNAME text, LNAME text, DEPT text, DESK_TEL text, MOB_TEL text, JOINED_YR text);
CREATE TABLE VOUCHER (VCH_NO int PRIMARY KEY, BOX_NO int REFERENCES CASH_BOX(BOX_NO), PAID_TO int REFERENCES CLERK(ID), SIGNED_BY int REFERENCES CLERK(ID), PURPOSE text, NET_AMT real, VAT_AMT real, PAID_DT text, HAS_RCPT text);
CREATE TABLE SPOT_CHECK (ID int PRIMARY KEY, BOX_NO int REFERENCES CASH_BOX(BOX_NO), CHECK_DT text, TOTAL real, SHORTFALL real, RESULT text);
INSERT INTO CLERK VALUES (1,'Nora','Quill','Legal','2201','555-0141','2012'),(2,'Ben','Adeyo','Front Office','2207','555-0178','2020');
INSERT INTO CASH_BOX VALUES (1,'Front Office','Reception',300,50,1),(2,'Legal','Strong Room',150,80,2);
INSERT INTO VOUCHER VALUES (1,1,2,1,'Postage',24,0,'2024-02-03','T'),(2,2,1,2,'Window Cleaning',60,12,'2024-05-11','F'),(3,1,1,2,'Milk',4,0,'2024-05-12','T');
INSERT INTO SPOT_CHECK VALUES (1,1,'2024-03-01',272,0,'Balanced'),(2,2,'2024-06-01',70,8,'Short');

-- ? What are the first and last names of the clerk who signed the most vouchers?
-- ? Who has signed off the greatest number of vouchers? Give the full name.
SELECT T1.FNAME, T1.LNAME FROM CLERK AS T1 JOIN VOUCHER AS T2 ON T1.ID = T2.SIGNED_BY GROUP BY T1.ID ORDER BY count(*) DESC LIMIT 1;

-- ? What are the first and last names of the clerk who was paid the most vouchers?
-- ? To whom were the greatest number of vouchers paid? Give the full name.
SELECT T1.FNAME, T1.LNAME FROM CLERK AS T1 JOIN VOUCHER AS T2 ON T1.ID = T2.PAID_TO GROUP BY T1.ID ORDER BY count(*) DESC LIMIT 1;

-- ? What is the minimum of the cash box kept in the Strong Room?
-- ? Show the minimum balance set for the box located in Strong Room.
SELECT MINIMUM FROM CASH_BOX WHERE LOCATION = 'Strong Room';

-- ? What is the minimum float amount among the cash boxes of the Legal department?
-- ? How small is the smallest float of any Legal department box?
SELECT min(FLOAT_AMT) FROM CASH_BOX WHERE DEPT = 'Legal';

-- ? Show the locations of the boxes whose custodian works in the Legal department.
-- ? Where are the cash boxes that are looked after by a clerk from Legal?
SELECT T1.LOCATION FROM CASH_BOX AS T1 JOIN CLERK AS T2 ON T1.CUSTODIAN = T2.ID WHERE T2.DEPT = 'Legal';

-- ? Show the custodians' surnames and mobile numbers for the boxes belonging to the Legal department.
-- ? Who looks after the Legal department's cash boxes? Give last name and mobile phone.
SELECT T2.LNAME, T2.MOB_TEL FROM CASH_BOX AS T1 JOIN CLERK AS T2 ON T1.CUSTODIAN = T2.ID WHERE T1.DEPT = 'Legal';

-- ? For each purpose, list the total net and VAT amounts and the number of vouchers.
-- ? Show every purpose with its summed net amount, summed VAT, and how many vouchers were written for it.
SELECT PURPOSE, sum(NET_AMT), sum(VAT_AMT), count(*) FROM VOUCHER GROUP BY PURPOSE;

-- ? List the date, total and result of the spot checks on the box in Reception.
-- ? When was the Reception box spot checked, and what were the total and the outcome each time?
SELECT T1.CHECK_DT, T1.TOTAL, T1.RESULT FROM SPOT_CHECK AS T1 JOIN CASH_BOX AS T2 ON T1.BOX_NO = T2.BOX_NO WHERE T2.LOCATION = 'Reception';

-- ? What is the total shortfall found in the spot checks on the box in Reception?
-- ? Add up the shortfalls over all checks of the Reception cash box.
SELECT sum(T1.SHORTFALL) FROM SPOT_CHECK AS T1 JOIN CASH_BOX AS T2 ON T1.BOX_NO = T2.BOX_NO WHERE T2.LOCATION = 'Reception';

-- ? Which cash boxes have never been spot checked? Give the box number, department and float.
-- ? List number, department and float amount for boxes with no spot check.
SELECT BOX_NO, DEPT, FLOAT_AMT FROM CASH_BOX WHERE BOX_NO NOT IN (SELECT BOX_NO FROM SPOT_CHECK);

-- ? Find the last names of clerks who were paid both for Postage and for Milk.
-- ? Which clerks received a voucher with purpose Postage and also one with purpose Milk? Show surnames.
SELECT T1.LNAME FROM CLERK AS T1 JOIN VOUCHER AS T2 ON T1.ID = T2.PAID_TO WHERE T2.PURPOSE = 'Postage' INTERSECT SELECT T1.LNAME FROM CLERK AS T1 JOIN VOUCHER AS T2 ON T1.ID = T2.PAID_TO WHERE T2.PURPOSE = 'Milk';

-- ? Find the last names of clerks who were paid for Postage but never for Milk.
-- ? Which clerks received a voucher with purpose Postage and none with purpose Milk? Show surnames.
SELECT T1.LNAME FROM CLERK AS T1 JOIN VOUCHER AS T2 ON T1.ID = T2.PAID_TO WHERE T2.PURPOSE = 'Postage' EXCEPT SELECT T1.LNAME FROM CLERK AS T1 JOIN VOUCHER AS T2 ON T1.ID = T2.PAID_TO WHERE T2.PURPOSE = 'Milk';

-- ? Which clerks signed more than 2 vouchers without a receipt? List their ids and desk telephones.
-- ? Give the id and desk phone of each clerk who has signed over 2 vouchers that have no receipt.
SELECT T1.ID, T1.DESK_TEL FROM CLERK AS T1 JOIN VOUCHER AS T2 ON T1.ID = T2.SIGNED_BY WHERE T2.HAS_RCPT = 'F' GROUP BY T1.ID HAVING count(*) > 2;

-- ? How many vouchers with a receipt and a net amount of at least 20 were paid after 2024-01-31?
-- ? Count the receipted vouchers for 20 or more net whose payment date is later than 2024-01-31.
SELECT count(*) FROM VOUCHER WHERE HAS_RCPT = 'T' AND NET_AMT >= 20 AND PAID_DT > '2024-01-31';

-- ? Show the purposes and net amounts of the vouchers paid from the box with the biggest float.
-- ? For the cash box having the highest float amount, what was each voucher for and what was its net amount?
SELECT PURPOSE, NET_AMT FROM VOUCHER WHERE BOX_NO = (SELECT BOX_NO FROM CASH_BOX ORDER BY FLOAT_AMT DESC LIMIT 1);

-- ? Where is the box that paid out the largest total net amount, and what is that total?
-- ? Give the location of the cash box whose vouchers sum to the highest net amount, along with the sum.
SELECT T1.LOCATION, sum(T2.NET_AMT) FROM CASH_BOX AS T1 JOIN VOUCHER AS T2 ON T1.BOX_NO = T2.BOX_NO GROUP BY T1.BOX_NO ORDER BY sum(T2.NET_AMT) DESC LIMIT 1;

-- ? Where is the box that paid out the single largest net amount, and what is that amount?
-- ? Give the location of the cash box of the voucher with the highest net amount, along with the amount.
SELECT T1.LOCATION, T2.NET_AMT FROM CASH_BOX AS T1 JOIN VOUCHER AS T2 ON T1.BOX_NO = T2.BOX_NO ORDER BY T2.NET_AMT DESC LIMIT 1;

-- ? List the distinct first names of custodians whose box had a spot check with the result Short.
-- ? Which clerks keep a cash box that was found Short in a check? Give the different first names.
SELECT DISTINCT T1.FNAME FROM CLERK AS T1 JOIN CASH_BOX AS T2 ON T1.ID = T2.CUSTODIAN JOIN SPOT_CHECK AS T3 ON T2.BOX_NO = T3.BOX_NO WHERE T3.RESULT = 'Short';

-- ? How many clerks who joined before 2015 are not custodian of any box?
-- ? Count the clerks with a joining year earlier than 2015 who keep no cash box.
SELECT count(*) FROM CLERK WHERE JOINED_YR < 2015 AND ID NOT IN (SELECT CUSTODIAN FROM CASH_BOX);

-- ? List the numbers and purposes of the vouchers paid to Nora Quill, from the latest to the earliest.
-- ? What vouchers did Nora Quill receive? Show voucher number and purpose, most recently paid first.
SELECT T1.VCH_NO, T1.PURPOSE FROM VOUCHER AS T1 JOIN CLERK AS T2 ON T1.PAID_TO = T2.ID WHERE T2.FNAME = 'Nora' AND T2.LNAME = 'Quill' ORDER BY T1.PAID_DT DESC;

-- ? List the numbers and purposes of the vouchers signed by Nora Quill, from the cheapest to the dearest by net amount.
-- ? What vouchers did Nora Quill sign? Show voucher number and purpose, lowest net amount first.
SELECT T1.VCH_NO, T1.PURPOSE FROM VOUCHER AS T1 JOIN CLERK AS T2 ON T1.SIGNED_BY = T2.ID WHERE T2.FNAME = 'Nora' AND T2.LNAME = 'Quill' ORDER BY T1.NET_AMT ASC;

-- ? How many different purposes and different signers appear on the vouchers of box 2?
-- ? For box number 2, count the distinct voucher purposes and the distinct clerks who signed.
SELECT count(DISTINCT PURPOSE), count(DISTINCT SIGNED_BY) FROM VOUCHER WHERE BOX_NO = 2;

-- ? Which vouchers were signed by the same clerk they were paid to? Give the number and the payment date.
-- ? Show the voucher number and date paid where payee and signer are the same person.
SELECT VCH_NO, PAID_DT FROM VOUCHER WHERE PAID_TO = SIGNED_BY;

-- ? Which departments have more than 4 clerks and also own a box with a float over 200?
-- ? Find departments that both employ over 4 clerks and have a cash box whose float amount exceeds 200.
SELECT DEPT FROM CLERK GROUP BY DEPT HAVING count(*) > 4 INTERSECT SELECT DEPT FROM CASH_BOX WHERE FLOAT_AMT > 200;

-- ? Show the numbers of the boxes that had a shortfall above 5 or paid a voucher with no receipt.
-- ? Which box numbers have either a spot check with shortfall greater than 5 or an unreceipted voucher?
SELECT BOX_NO FROM SPOT_CHECK WHERE SHORTFALL > 5 UNION SELECT BOX_NO FROM VOUCHER WHERE HAS_RCPT = 'F';

-- ? What are the 3 most frequent purposes of vouchers, leaving out Postage?
-- ? Apart from Postage, which 3 purposes is petty cash paid for most often?
SELECT PURPOSE FROM VOUCHER WHERE PURPOSE != 'Postage' GROUP BY PURPOSE ORDER BY count(*) DESC LIMIT 3;

-- ? Find the vouchers whose net amount is above the average. List the purpose, the payee's last name and the signer's last name.
-- ? For vouchers with a higher than average net amount, show what they were for and the surnames of who was paid and who signed.
SELECT T1.PURPOSE, T2.LNAME, T3.LNAME FROM VOUCHER AS T1 JOIN CLERK AS T2 ON T1.PAID_TO = T2.ID JOIN CLERK AS T3 ON T1.SIGNED_BY = T3.ID WHERE T1.NET_AMT > (SELECT avg(NET_AMT) FROM VOUCHER);

-- ? For each box, give its number, its location and the date it was last checked.
-- ? Show the number and location of every checked box with its latest spot check date.
SELECT T1.BOX_NO, T1.LOCATION, max(T2.CHECK_DT) FROM CASH_BOX AS T1 JOIN SPOT_CHECK AS T2 ON T1.BOX_NO = T2.BOX_NO GROUP BY T1.BOX_NO;

-- ? Which spot checks found a total below the minimum of the box? List check id and date.
-- ? Give the ids and dates of checks where the total was less than that box's minimum.
SELECT T1.ID, T1.CHECK_DT FROM SPOT_CHECK AS T1 JOIN CASH_BOX AS T2 ON T1.BOX_NO = T2.BOX_NO WHERE T1.TOTAL < T2.MINIMUM;

-- ? How much VAT in all is on the vouchers signed by the longest serving clerk?
-- ? Sum the VAT amount of vouchers whose signer is the clerk who joined earliest.
SELECT sum(VAT_AMT) FROM VOUCHER WHERE SIGNED_BY = (SELECT ID FROM CLERK ORDER BY JOINED_YR ASC LIMIT 1);

-- ? What is the average float of the boxes that have paid for Window Cleaning?
-- ? Among cash boxes with some Window Cleaning voucher, find the mean float amount.
SELECT avg(FLOAT_AMT) FROM CASH_BOX WHERE BOX_NO IN (SELECT BOX_NO FROM VOUCHER WHERE PURPOSE = 'Window Cleaning');

-- ? Which purposes have a total net amount between 100 and 500?
-- ? List the purposes on which from 100 to 500 net was spent altogether.
SELECT PURPOSE FROM VOUCHER GROUP BY PURPOSE HAVING sum(NET_AMT) BETWEEN 100 AND 500;
