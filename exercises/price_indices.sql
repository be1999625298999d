CREATE TABLE basket_item (item_id int PRIMARY KEY, descr text, division text, wt real, added_yr text, seasonal int);
CREATE TABLE outlet (id int PRIMARY KEY, name text, kind text, region text, floor_sqm int);
CREATE TABLE collector (id int PRIMARY KEY, name text, region text, yrs_exp int);
CREATE TABLE price_quote (quote_id int PRIMARY KEY, item int REFERENCES basket_item(item_id), seen_at int REFERENCES outlet(id), taken_by int REFERENCES collector(id), checked_by int REFERENCES collector(id), month text, base_price real, curr_price real, on_sale text);
INSERT INTO basket_item VALUES (1,'White Loaf','Food',3.1,'1962',0),(2,'Rain Coat','Clothing',1.2,'1988',1),(3,'Oat Milk','Food',0.4,'2021',0);
INSERT INTO outlet VALUES (1,'Store 24','Corner Shop','North',80),(2,'Valu Barn','Supermarket','South West',2400);
INSERT INTO collector VALUES (1,'Greta Moss','South West',11),(2,'Hal Finch','North',2),(3,'Ines Roy','North',6);
INSERT INTO price_quote VALUES (1,1,1,2,1,'March',1.1,1.3,'N'),(2,2,2,1,3,'March',40,34,'Y'),(3,1,2,2,3,'April',1.0,1.2,'N');

-- ? What is the average base price of White Loaf?
-- ? On average, what did a White Loaf cost in the reference period?
SELECT avg(T1.base_price) FROM price_quote AS T1 JOIN basket_item AS T2 ON T1.item = T2.item_id WHERE T2.descr = 'White Loaf';

-- ? What is the average current price of White Loaf?
-- ? On average, what does a White Loaf cost now?
SELECT avg(T1.curr_price) FROM price_quote AS T1 JOIN basket_item AS T2 ON T1.item = T2.item_id WHERE T2.descr = 'White Loaf';

-- ? Ids of the quotes taken by Greta Moss.
-- ? Which observations did Greta Moss gather? Ids will do.
SELECT T1.quote_id FROM price_quote AS T1 JOIN collector AS T2 ON T1.taken_by = T2.id WHERE T2.name = 'Greta Moss';

-- ? Ids of the quotes checked by Greta Moss.
-- ? Which observations did Greta Moss verify? Ids will do.
SELECT T1.quote_id FROM price_quote AS T1 JOIN collector AS T2 ON T1.checked_by = T2.id WHERE T2.name = 'Greta Moss';

-- ? Count the quotes from outlets in the North region.
-- ? How many observations were made in shops up in the North?
SELECT count(*) FROM price_quote AS T1 JOIN outlet AS T2 ON T1.seen_at = T2.id WHERE T2.region = 'North';

-- ? Count the quotes taken by collectors of the North region.
-- ? How many observations were gathered by field staff who belong to the North?
SELECT count(*) FROM price_quote AS T1 JOIN collector AS T2 ON T1.taken_by = T2.id WHERE T2.region = 'North';

-- ? Which division has the most items?
-- ? What spending category contains the greatest number of goods?
SELECT division FROM basket_item GROUP BY division ORDER BY count(*) DESC LIMIT 1;

-- ? Which division has the most weight in total?
-- ? What spending category weighs most in the index, summing its goods?
SELECT division FROM basket_item GROUP BY division ORDER BY sum(wt) DESC LIMIT 1;

-- ? Which division has the item with the most weight?
-- ? The most heavily weighted good falls in what spending category?
SELECT division FROM basket_item ORDER BY wt DESC LIMIT 1;

-- ? What is the floor area of the outlet Store 24?
-- ? How big is Store 24?
SELECT floor_sqm FROM outlet WHERE name = 'Store 24';

-- ? Which outlets have a floor area above 24 square metres?
-- ? Name each store bigger than 24 sqm.
SELECT name FROM outlet WHERE floor_sqm > 24;

-- ? Descriptions of items added before 1988.
-- ? Which goods entered the basket earlier than 1988?
SELECT descr FROM basket_item WHERE added_yr < '1988';

-- ? Descriptions of items added no later than 1988.
-- ? Which goods entered the basket up to and including 1988?
SELECT descr FROM basket_item WHERE added_yr <= '1988';

-- ? Ids of items quoted in both March and April.
-- ? Which goods were priced in March and again in April? Give ids.
SELECT item FROM price_quote WHERE month = 'March' INTERSECT SELECT item FROM price_quote WHERE month = 'April';

-- ? Ids of items quoted in March but not in April.
-- ? Which goods were priced in March and then missed in April? Give ids.
SELECT item FROM price_quote WHERE month = 'March' EXCEPT SELECT item FROM price_quote WHERE month = 'April';

-- ? How many outlets have no quote that was on sale?
-- ? Count the shops where a discount was never seen.
SELECT count(*) FROM outlet WHERE id NOT IN (SELECT seen_at FROM price_quote WHERE on_sale = 'Y');

-- ? How many different outlets have a quote that was not on sale?
-- ? Count the distinct shops where something was seen undiscounted.
SELECT count(DISTINCT seen_at) FROM price_quote WHERE on_sale = 'N';

-- ? List collector names from most to fewest years of experience.
-- ? Field staff please, going from veterans to novices.
SELECT name FROM collector ORDER BY yrs_exp DESC;

-- ? List the names of collectors who took quotes, from most to fewest quotes taken.
-- ? Field staff who gathered observations please, the one who gathered most coming first.
SELECT T1.name FROM collector AS T1 JOIN price_quote AS T2 ON T1.id = T2.taken_by GROUP BY T1.id ORDER BY count(*) DESC;

-- ? For April quotes show the item description and outlet name. Then the current and base prices.
-- ? In April, what good was priced, in which shop, and what does it cost now and in the reference period?
SELECT T2.descr, T3.name, T1.curr_price, T1.base_price FROM price_quote AS T1 JOIN basket_item AS T2 ON T1.item = T2.item_id JOIN outlet AS T3 ON T1.seen_at = T3.id WHERE T1.month = 'April';

-- ? For each item id, give the id and the maximum, minimum and average current price.
-- ? Per good, show its id, then the dearest, cheapest and mean cost today.
SELECT item, max(curr_price), min(curr_price), avg(curr_price) FROM price_quote GROUP BY item;

-- ? Which quote ids have a current price above the base price?
-- ? Give ids of observations where the thing got dearer.
SELECT quote_id FROM price_quote WHERE curr_price > base_price;

-- ? Which quote ids have a current price above the average current price?
-- ? Give ids of observations whose cost today beats the mean cost today.
SELECT quote_id FROM price_quote WHERE curr_price > (SELECT avg(curr_price) FROM price_quote);

-- ? Describe the non-seasonal Food items with a weight under 2.
-- ? Which year-round goods in Food count for less than 2 in the index?
SELECT descr FROM basket_item WHERE seasonal = 0 AND division = 'Food' AND wt < 2;

-- ? Months with more than 5 quotes on sale.
-- ? When were over 5 discounts observed?
SELECT month FROM price_quote WHERE on_sale = 'Y' GROUP BY month HAVING count(*) > 5;

-- ? Name the collectors in the region of the outlet with the largest floor area.
-- ? Who works the part of the country where the biggest shop is?
SELECT name FROM collector WHERE region = (SELECT region FROM outlet ORDER BY floor_sqm DESC LIMIT 1);

-- ? What kind of outlet is Valu Barn?
-- ? Valu Barn is which sort of shop?
SELECT kind FROM outlet WHERE name = 'Valu Barn';

-- ? Kindly list all outlet names.
-- ? what shops do the field staff have on file
SELECT name FROM outlet;

-- ? Year Oat Milk was added?
-- ? When did Oat Milk make it into the basket?
SELECT added_yr FROM basket_item WHERE descr = 'Oat Milk';

-- ? how many seasonal items
-- ? Count goods sold only at certain times of year.
SELECT count(*) FROM basket_item WHERE seasonal = 1;

-- ? Lowest years of experience of any collector?
-- ? How long has the greenest field worker been at it?
SELECT min(yrs_exp) FROM collector;

-- ? Descriptions of the 3 most recently added items.
-- ? What are the 3 newest goods in the basket?
SELECT descr FROM basket_item ORDER BY added_yr DESC LIMIT 3;
